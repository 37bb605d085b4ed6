import { z } from "zod";
import { askReviewers, reviewRequestFor } from "./ask-reviewers.ts";
import { Connection, type ConnectionOptions } from "./connection.ts";
import type { CiResult, Forge, ForgeAddress, PullRequest } from "./forge.ts";
import { changedFiles, chooseFrom, ciResultOf, commitId, maybe, time } from "./replies.ts";

const draftPrefix = /^(WIP:|\[WIP\])\s*/i;
const clockSkewMs = 86_400_000;

const user = z.object({ login: z.string() });
// `ref` changes when the branch is deleted, and `label` does not.
const side = z.object({ label: z.string(), sha: maybe(commitId), repo_id: z.number() });
const pullRequest = z
  .object({
    number: z.number(),
    html_url: z.string(),
    title: z.string(),
    body: maybe(z.string()),
    state: z.enum(["open", "closed"]),
    merged: z.boolean(),
    user: maybe(user),
    head: side,
    base: side,
    merge_base: maybe(commitId),
    created_at: time,
    merged_at: maybe(time),
    merge_commit_sha: maybe(commitId),
  })
  .transform(
    (reply): PullRequest => ({
      number: reply.number,
      url: reply.html_url,
      title: reply.title.replace(draftPrefix, ""),
      body: reply.body ?? "",
      state: reply.merged ? "merged" : reply.state,
      draft: draftPrefix.test(reply.title),
      author: reply.user?.login ?? "",
      branch: reply.head.label,
      fromFork: reply.head.repo_id !== reply.base.repo_id,
      head: reply.head.sha ?? "",
      headRef: `refs/pull/${reply.number}/head`,
      base: reply.base.label,
      baseCommit: reply.merge_base,
      openedAt: reply.created_at,
      mergedAt: reply.merged_at,
      mergeCommit: reply.merge_commit_sha,
    }),
  );

const refs = z.tuple([z.object({ object: z.object({ sha: commitId }) })]);

const ciStates: Record<string, CiResult["state"]> = {
  success: "passed",
  skipped: "none",
  pending: "pending",
};
const statuses = z
  .object({ statuses: maybe(z.array(z.object({ context: z.string(), status: z.string() }))) })
  .transform(({ statuses = [] }) =>
    statuses.map(({ context, status }) => ({ name: context, state: ciStates[status] ?? "failed" })),
  );

/** Gitea, and Forgejo, which keeps its API. */
export function connectGitea(address: ForgeAddress, options: ConnectionOptions): Forge {
  const connection = new Connection(address, `${address.url}/api/v1`, options);
  const repo = `repos/${address.project}`;

  const send = (method: string, path: string, body?: object) =>
    connection.fetch(`${connection.api}/${path}`, {
      method,
      headers: { accept: "application/json", "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
  const parse = async <Value>(schema: z.ZodType<Value>, response: Response) =>
    connection.parse(schema, await response.json().catch(() => undefined));

  async function list<Item>(
    schema: z.ZodType<Item[]>,
    path: string,
    query = {},
    isEnough = (_: Item) => false,
  ) {
    const items: Item[] = [];
    for (let page = 1; ; page += 1) {
      const response = await send(
        "GET",
        `${path}?${new URLSearchParams({ ...query, limit: "50", page: `${page}` })}`,
      );
      const found = await parse(schema, response);
      items.push(...found);
      // A server may allow fewer on a page than were asked for, and not every list links to its next page.
      const total = Number(response.headers.get("x-total-count") ?? Number.POSITIVE_INFINITY);
      const isLast = !response.headers.get("link")?.includes('rel="next"') && items.length >= total;
      if (found.length === 0 || isLast || found.some(isEnough)) return items;
    }
  }

  const titleOf = (title: string, draft: boolean) => (draft ? `WIP: ${title}` : title);
  async function read(number: number): Promise<PullRequest> {
    const found = await parse(pullRequest, await send("GET", `${repo}/pulls/${number}`));
    if (found.state !== "merged") return found;
    // The head that Gitea gives goes on following the branch after the merge.
    const [{ object }] = await parse(refs, await send("GET", `${repo}/git/${found.headRef}`));
    return { ...found, head: object.sha };
  }

  return {
    address,
    bodyLimit: 65_536,
    read,
    async findByBranch(branch, since) {
      // There is no filter by branch. The list starts with the newest.
      const earliest = since ? Date.parse(since) - clockSkewMs : 0;
      const isEnough = (each: PullRequest) =>
        Date.parse(each.openedAt) < earliest || chooseFrom(branch, [each])?.state === "open";
      const found = chooseFrom(
        branch,
        await list(z.array(pullRequest), `${repo}/pulls`, { state: "all" }, isEnough),
      );
      return found?.state === "merged" ? read(found.number) : found;
    },
    listOpen: () => list(z.array(pullRequest), `${repo}/pulls`, { state: "open" }),
    listFiles: (number) => list(changedFiles, `${repo}/pulls/${number}/files`),
    readCi: async ({ head }) => ciResultOf(await list(statuses, `${repo}/commits/${head}/status`)),
    async create({ branch, base, title, body, draft }) {
      const sent = { head: branch, base, title: titleOf(title, draft), body };
      return parse(pullRequest, await send("POST", `${repo}/pulls`, sent));
    },
    async update(number, change) {
      const now = await read(number);
      const title = titleOf(change.title ?? now.title, change.draft ?? now.draft);
      return parse(pullRequest, await send("PATCH", `${repo}/pulls/${number}`, { title, body: change.body }));
    },
    requestReviewers: ({ number, author }, reviewers) =>
      askReviewers(reviewers, author, async (name) => {
        const request = reviewRequestFor(name, address.project.replace(/\/.*/, ""));
        if (typeof request === "string") return request;
        await send("POST", `${repo}/pulls/${number}/requested_reviewers`, request);
      }),
  };
}
