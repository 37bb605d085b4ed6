import { GroupMembers, MergeRequests, Users } from "@gitbeaker/core";
import { createRequesterFn, type RequestOptions } from "@gitbeaker/requester-utils";
import type { Connection } from "./connection.ts";

/** Gitbeaker over Baton's connection. Its own requester would send a create again after a 502. */
export function gitLabClient(connection: Connection) {
  const requesterFn = createRequesterFn(
    async (_, options) => options,
    async (endpoint: string, options: RequestOptions = {}) => {
      const { prefixUrl, searchParams = "", method, headers, body } = options;
      const url = new URL(endpoint, `${prefixUrl?.replace(/\/$/, "")}/`);
      url.search = searchParams;
      const response = await connection.fetch(url, { method, headers, body });
      return {
        status: response.status,
        headers: Object.fromEntries(response.headers),
        body: (await response.json().catch(() => undefined)) as never,
      };
    },
  );
  const options = { host: connection.address.url, requesterFn };
  return {
    mergeRequests: new MergeRequests(options),
    users: new Users(options),
    groupMembers: new GroupMembers(options),
  };
}
