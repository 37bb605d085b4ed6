import { expect, it } from "vitest";
import { gitHubPull, scriptedForge } from "../../../test/support/scripted-forge.ts";
import { connectForge } from "../src/index.ts";

const repo = "/api/v3/repos/acme/app";
const head = "a".repeat(40);

async function gitHub(routes) {
  const server = await scriptedForge(routes);
  const forge = await connectForge({
    kind: "github",
    url: server.url,
    project: "acme/app",
    tokenVariables: [],
  });
  return { forge, ...server };
}

it("H7: finds a branch's pull request in any state, on any page, and not a fork's", async () => {
  const fork = { head: { ref: "baton/tip", sha: head, repo: { id: 2 } } };
  const merged = { state: "closed", merged_at: "2026-01-06T10:00:00Z" };
  const { forge, received } = await gitHub({
    [`GET ${repo}/pulls`]: { pages: [gitHubPull(9, fork), gitHubPull(8, fork), gitHubPull(7, merged)] },
  });
  expect(await forge.findByBranch("baton/tip")).toMatchObject({
    number: 7,
    state: "merged",
    mergedAt: "2026-01-06T10:00:00.000Z",
    mergeCommit: "c".repeat(40),
    headRef: "refs/pull/7/head",
  });
  expect(received[0].query).toEqual({ state: "all", head: "acme:baton/tip", per_page: "100" });
  expect((await forge.listOpen())[0]).toMatchObject({ fromFork: true, mergeCommit: undefined });
});

it("opens a draft, marks it ready and lists its files", async () => {
  const files = [{ filename: "a" }, { filename: "b" }, { filename: "new", previous_filename: "old" }];
  const { forge, writes } = await gitHub({
    [`POST ${repo}/pulls`]: { status: 201, body: gitHubPull(1, { draft: true }) },
    [`PATCH ${repo}/pulls/1`]: { body: gitHubPull(1, { draft: true }) },
    [`GET ${repo}/pulls/1/files`]: { pages: files },
    "POST /api/graphql": { body: { data: {} } },
  });
  await forge.create({ branch: "baton/tip", base: "main", title: "Add tip", body: "Why", draft: true });
  expect(await forge.update(1, { body: "Because", draft: false })).toMatchObject({ draft: false });
  expect(await forge.listFiles(1)).toEqual(["a", "b", "old", "new"]);
  expect(writes()).toEqual([
    { head: "baton/tip", base: "main", title: "Add tip", body: "Why", draft: true },
    { body: "Because" },
    { query: expect.stringContaining("markPullRequestReadyForReview"), variables: { id: "PR_1" } },
  ]);
});

it("says when a draft cannot be made", async () => {
  const { forge } = await gitHub({
    [`GET ${repo}/pulls/1`]: { body: gitHubPull(1) },
    "POST /api/graphql": { body: { errors: [{ message: "Drafts are not supported." }] } },
  });
  await expect(forge.update(1, { draft: true })).rejects.toMatchObject({
    message: expect.stringMatching(/as a draft: Drafts are not supported/),
    next: expect.any(String),
  });
});

it("H16: sends a team as a team, leaves out the author, and only warns", async () => {
  const { forge, writes } = await gitHub({
    [`POST ${repo}/pulls/1/requested_reviewers`]: ({ body }) =>
      body.reviewers?.[0] === "gone"
        ? { status: 422, body: { message: "Reviews may only be requested from collaborators." } }
        : { status: 201, body: gitHubPull(1) },
  });
  const reviewers = ["@gone", "@Acme/core", "@BATON", "@ann", "@Ann", "bo@example.com"];
  expect(await forge.requestReviewers({ number: 1, author: "baton" }, reviewers)).toEqual({
    requested: ["@Acme/core", "@ann"],
    warnings: [
      expect.stringMatching(/^@gone .* collaborators\.$/),
      expect.stringMatching(/^bo@example.com was not asked/),
    ],
  });
  expect(writes()).toEqual([{ reviewers: ["gone"] }, { team_reviewers: ["core"] }, { reviewers: ["ann"] }]);
});

it.for([
  [[], [], "none", []],
  [["success", "skipped"], ["success", "failure"], "passed", []],
  [["success", null], [], "pending", []],
  [["success", null, "timed_out"], ["error"], "failed", ["job 2", "legacy"]],
])("reads the check runs %j and the statuses %j as %s", async ([conclusions, states, state, failed]) => {
  const { forge } = await gitHub({
    [`GET ${repo}/commits/${head}/check-runs`]: {
      pages: conclusions.map((conclusion, index) => ({ name: `job ${index}`, conclusion })),
      wrap: (check_runs) => ({ total_count: conclusions.length, check_runs }),
    },
    [`GET ${repo}/commits/${head}/statuses`]: {
      pages: states.map((state) => ({ context: "legacy", state })),
    },
  });
  expect(await forge.readCi({ number: 1, head })).toEqual({ state, failed });
});
