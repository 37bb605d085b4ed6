import { Octokit } from "@octokit/rest";
import { z } from "zod";
import { askReviewers, reviewRequestFor } from "./ask-reviewers.ts";
import { Connection, type ConnectionOptions } from "./connection.ts";
import type { CiResult, Forge, ForgeAddress, PullRequest } from "./forge.ts";
import { ForgeError } from "./forge-error.ts";
import { changedFiles, chooseFrom, ciResultOf, commitId, maybe, time } from "./replies.ts";

const user = z.object({ login: z.string() });
const side = z.object({ ref: z.string(), sha: commitId, repo: maybe(z.object({ id: z.number() })) });
const pullRequest = z
  .object({
    number: z.number(),
    html_url: z.string(),
    title: z.string(),
    body: maybe(z.string()),
    state: z.enum(["open", "closed"]),
    draft: z.boolean().default(false),
    user: maybe(user),
    head: side,
    base: side,
    created_at: time,
    merged_at: maybe(time),
    merge_commit_sha: maybe(commitId),
  })
  .transform(
    (reply): PullRequest => ({
      number: reply.number,
      url: reply.html_url,
      title: reply.title,
      body: reply.body ?? "",
      state: reply.merged_at ? "merged" : reply.state,
      draft: reply.draft,
      author: reply.user?.login ?? "",
      branch: reply.head.ref,
      fromFork: reply.head.repo?.id !== reply.base.repo?.id,
      head: reply.head.sha,
      headRef: `refs/pull/${reply.number}/head`,
      base: reply.base.ref,
      baseCommit: reply.base.sha,
      openedAt: reply.created_at,
      mergedAt: reply.merged_at,
      // Before the merge, this is a trial merge.
      mergeCommit: reply.merged_at && reply.merge_commit_sha,
    }),
  );

const ciStates: Record<string, CiResult["state"]> = {
  success: "passed",
  neutral: "none",
  skipped: "none",
  pending: "pending",
};
const checkOf = (name: string, state = "pending") => ({ name, state: ciStates[state] ?? "failed" });
const checkRuns = z.array(
  z
    .object({ name: z.string(), conclusion: maybe(z.string()) })
    .transform((run) => checkOf(run.name, run.conclusion)),
);
const statuses = z.array(
  z
    .object({ context: z.string(), state: z.string() })
    .transform((status) => checkOf(status.context, status.state)),
);

function apiOf(url: string): string {
  const { hostname } = new URL(url);
  return /^github\.com$|\.ghe\.com$/.test(hostname) ? `https://api.${hostname}` : `${url}/api/v3`;
}

export function connectGitHub(address: ForgeAddress, options: ConnectionOptions): Forge {
  const connection = new Connection(address, apiOf(address.url), options);
  const silent = () => {};
  const octokit = new Octokit({
    baseUrl: connection.api,
    userAgent: "baton",
    request: { fetch: connection.fetch },
    log: { debug: silent, info: silent, warn: silent, error: silent },
  });
  octokit.hook.before("request", ({ headers }) => {
    headers["x-github-api-version"] = "2022-11-28";
  });
  // Octokit wraps whatever its fetch throws.
  octokit.hook.error("request", (error) => {
    throw error.cause ?? error;
  });

  const [owner = "", repo = ""] = address.project.split("/");
  const { pulls, checks, repos } = octokit.rest;
  const paged = { owner, repo, per_page: 100 };
  const one = (pull_number: number) => ({ owner, repo, pull_number });
  const list = async (filter: { state: "open" | "all"; head?: string }) =>
    connection.parse(z.array(pullRequest), await octokit.paginate(pulls.list, { ...paged, ...filter }));

  /** The REST API cannot do this. */
  async function setDraft(id: string, draft: boolean): Promise<void> {
    const mutation = draft ? "convertPullRequestToDraft" : "markPullRequestReadyForReview";
    await octokit
      .graphql(`mutation($id: ID!) { ${mutation}(input: { pullRequestId: $id }) { clientMutationId } }`, {
        id,
      })
      .catch((error) => {
        if (error.name !== "GraphqlResponseError") throw error;
        throw new ForgeError(
          `GitHub did not mark the pull request as ${draft ? "a draft" : "ready"}: ${error.errors[0]?.message}`,
          "Mark it on its page.",
        );
      });
  }

  return {
    address,
    bodyLimit: 65_536,
    findByBranch: async (branch) =>
      chooseFrom(branch, await list({ state: "all", head: `${owner}:${branch}` })),
    listOpen: () => list({ state: "open" }),
    listFiles: async (number) =>
      connection.parse(changedFiles, await octokit.paginate(pulls.listFiles, { ...paged, ...one(number) })),
    read: async (number) => connection.parse(pullRequest, (await pulls.get(one(number))).data),
    async readCi({ head }) {
      // Actions and apps report check runs, and older services statuses, of which each one's newest comes first.
      const runs = await octokit.paginate(checks.listForRef, { ...paged, ref: head });
      const history = await octokit.paginate(repos.listCommitStatusesForRef, { ...paged, ref: head });
      const newest = new Map(
        connection
          .parse(statuses, history)
          .reverse()
          .map((each) => [each.name, each]),
      );
      return ciResultOf([...connection.parse(checkRuns, runs), ...newest.values()]);
    },
    async create({ branch, base, title, body, draft }) {
      const { data } = await pulls.create({ owner, repo, head: branch, base, title, body, draft });
      return connection.parse(pullRequest, data);
    },
    async update(number, { title, body, draft }) {
      const isReworded = title !== undefined || body !== undefined;
      const { data } = await (isReworded
        ? pulls.update({ ...one(number), title, body })
        : pulls.get(one(number)));
      const updated = connection.parse(pullRequest, data);
      if (draft === undefined || draft === updated.draft) return updated;
      await setDraft(data.node_id, draft);
      return { ...updated, draft };
    },
    requestReviewers: ({ number, author }, reviewers) =>
      askReviewers(reviewers, author, async (name) => {
        const request = reviewRequestFor(name, owner);
        if (typeof request === "string") return request;
        await pulls.requestReviewers({ ...one(number), ...request });
      }),
  };
}
