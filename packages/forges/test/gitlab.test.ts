import { expect, it } from "vitest";
import { scriptedForge } from "../../../test/support/scripted-forge.ts";
import { connectForge } from "../src/index.ts";

const api = "/git/api/v4";
const requests = `${api}/projects/acme%2Fdata%2Fapp/merge_requests`;
const people = ["baton", "ann", "bo", "cy"].map((username, id) => ({ id: id + 1, username }));

const mergeRequest = (iid, change = {}) => ({
  iid,
  web_url: `https://gitlab.example/acme/data/app/-/merge_requests/${iid}`,
  title: "Draft: Add tip",
  description: "Why",
  state: "opened",
  draft: true,
  author: people[0],
  source_branch: "baton/tip",
  target_branch: "main",
  source_project_id: 1,
  target_project_id: 1,
  sha: "a".repeat(40),
  created_at: "2026-01-05T12:00:00.000+02:00",
  merged_at: null,
  merge_commit_sha: null,
  squash_commit_sha: null,
  ...change,
});

async function gitLab(routes) {
  const server = await scriptedForge(routes);
  const address = { kind: "gitlab", url: `${server.url}/git`, project: "acme/data/app", tokenVariables: [] };
  return { forge: await connectForge(address), ...server };
}

it("H7: finds a branch's merge request in any state, on any page, and not a fork's", async () => {
  const fork = { source_project_id: 2 };
  const merged = { state: "merged", merged_at: "2026-01-06T10:00:00Z", squash_commit_sha: "c".repeat(40) };
  const { forge, received } = await gitLab({
    [`GET ${requests}`]: { pages: [mergeRequest(9, fork), mergeRequest(8, fork), mergeRequest(7, merged)] },
    [`GET ${requests}/7`]: { body: mergeRequest(7, { ...merged, diff_refs: { base_sha: "b".repeat(40) } }) },
  });
  expect(await forge.findByBranch("baton/tip")).toMatchObject({
    number: 7,
    title: "Add tip",
    state: "merged",
    openedAt: "2026-01-05T10:00:00.000Z",
    baseCommit: "b".repeat(40),
    mergeCommit: "c".repeat(40),
    headRef: "refs/merge-requests/7/head",
  });
  expect(received[1].query).toEqual({ source_branch: "baton/tip", per_page: "100", page: "2" });
  await forge.listOpen();
  expect(received.at(-1).query.state).toBe("opened");
});

it("opens a draft that runs no quick action, marks it ready and lists its files", async () => {
  const { forge, writes } = await gitLab({
    [`POST ${requests}`]: ({ body }) => ({
      status: 201,
      body: mergeRequest(1, { description: body.description }),
    }),
    [`GET ${requests}/1`]: { body: mergeRequest(1) },
    [`PUT ${requests}/1`]: { body: mergeRequest(1) },
    [`GET ${requests}/1/diffs`]: {
      pages: ["a", "b", "old"].map((path) => ({ old_path: path, new_path: path.replace("old", "new") })),
    },
  });
  const text = { title: "Add tip", body: "Why\n/merge\n```sh\n/bin/load\n```\n/close", draft: true };
  expect(await forge.create({ ...text, branch: "baton/tip", base: "main" })).toMatchObject(text);
  await forge.update(1, { draft: false });
  expect(await forge.listFiles(1)).toEqual(["a", "b", "old", "new"]);
  expect(writes()).toEqual([
    {
      source_branch: "baton/tip",
      target_branch: "main",
      title: "Draft: Add tip",
      description: "Why\n\\/merge\n```sh\n/bin/load\n```\n\\/close",
    },
    { title: "Add tip" },
  ]);
});

it("H16: adds a group's members to the reviewers, without the author, and warns of those dropped", async () => {
  let reviewers = [];
  const { forge } = await gitLab({
    [`GET ${api}/users`]: ({ query }) => ({
      body: people.filter(({ username }) => username === query.username),
    }),
    [`GET ${api}/groups/acme%2Fdata/members`]: { pages: people.slice(0, 3) },
    [`GET ${requests}/1`]: () => ({ body: mergeRequest(1, { reviewers }) }),
    [`PUT ${requests}/1`]: ({ body }) => {
      reviewers = people.filter(({ id, username }) => body.reviewer_ids.includes(id) && username !== "cy");
      return { body: mergeRequest(1, { reviewers }) };
    },
  });
  expect(
    await forge.requestReviewers({ number: 1, author: "baton" }, ["@acme/data", "@gone", "@ann", "@cy"]),
  ).toEqual({
    requested: ["@acme/data", "@ann"],
    warnings: [
      expect.stringMatching(/^@gone .* No user/),
      expect.stringMatching(/^@cy .* can see the project/),
    ],
  });
  expect(reviewers).toEqual(people.slice(1, 3));
});

it.for([
  [undefined, "none"],
  ["running", "pending"],
  ["success", "passed"],
  ["canceled", "failed"],
])("reads a pipeline that is %s as %s", async ([status, state]) => {
  const head_pipeline = status ? { id: 5, status } : null;
  const { forge } = await gitLab({ [`GET ${requests}/1`]: { body: mergeRequest(1, { head_pipeline }) } });
  expect((await forge.readCi({ number: 1, head: "" })).state).toBe(state);
});
