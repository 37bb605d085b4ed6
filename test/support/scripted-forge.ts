import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export interface Received {
  /** `METHOD /path`, without the query. */
  route: string;
  query: Record<string, string>;
  headers: IncomingHttpHeaders;
  body?: Record<string, unknown>;
}

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  body?: unknown;
  /** A list, which is sent two items at a time with a link to the next page. `wrap` makes a page's body. */
  pages?: unknown[];
  wrap?(items: unknown[]): unknown;
  drops?: boolean;
}

/** A server that answers each route as it is told, and anything else with 404. It is no model of a forge. */
export async function scriptedForge(routes: Record<string, Reply | ((request: Received) => Reply)>) {
  const received: Received[] = [];
  const server = createServer(async (request, response) => {
    const target = new URL(request.url ?? "", url);
    const sent = await text(request);
    const route = `${request.method} ${target.pathname}`;
    const heard = {
      route,
      query: Object.fromEntries(target.searchParams),
      headers: request.headers,
      body: sent ? JSON.parse(sent) : undefined,
    };
    received.push(heard);
    const script = routes[route] ?? { status: 404, body: { message: "Not Found" } };
    const {
      status = 200,
      headers,
      body,
      pages,
      wrap = (items) => items,
      drops,
    } = typeof script === "function" ? script(heard) : script;
    if (drops) return void request.socket.destroy();

    const page = Number(heard.query.page ?? 1);
    target.searchParams.set("page", String(page + 1));
    const link = pages && pages.length > page * 2 && { link: `<${target}>; rel="next"` };
    response.writeHead(status, { "content-type": "application/json", ...link, ...headers });
    response.end(JSON.stringify(pages ? wrap(pages.slice(page * 2 - 2, page * 2)) : body));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, received, writes: () => received.flatMap(({ body }) => body ?? []) };
}

/** The fields of GitHub's pull request that Baton reads. */
export const gitHubPull = (number: number, change: object = {}) => ({
  number,
  node_id: `PR_${number}`,
  html_url: `https://github.example/acme/app/pull/${number}`,
  title: "Add tip",
  body: null,
  state: "open",
  draft: false,
  user: { login: "baton" },
  head: { ref: "baton/tip", sha: "a".repeat(40), repo: { id: 1 } },
  base: { ref: "main", sha: "b".repeat(40), repo: { id: 1 } },
  created_at: "2026-01-05T10:00:00Z",
  merged_at: null,
  merge_commit_sha: "c".repeat(40),
  ...change,
});
