import { existsSync } from "node:fs";
import { join } from "node:path";
import { git as batonGit } from "@baton-orchestrator/repos";
import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { commit, createRepository, git, temporaryFolder } from "../../../test/support/git.ts";
import { type Gitea, startGitea } from "../../../test/support/gitea.ts";
import { connectForge, gitEnvironment, locateRemotes } from "../src/index.ts";

let gitea: Gitea;
beforeAll(async () => {
  gitea = await startGitea();
  await gitea.addTeam("data", ["ann"]);
});
afterAll(() => gitea?.stop());

it("carries a pull request from its push to its merge", async () => {
  vi.stubEnv("GITEA_TOKEN", gitea.token);
  const root = temporaryFolder();
  const folder = createRepository(join(root, "app"), { "old.txt": "old\n" });
  await gitea.addRepository("app", folder);
  const base = git(folder, "rev-parse", "HEAD");
  const address = locateRemotes(root, { repos: { app: { path: "app" } }, forge: { kind: "gitea" } }).app
    .forge;
  const forge = await connectForge(address);

  git(folder, "mv", "old.txt", "größe.txt");
  const head = commit(folder, { a: "a", b: "b", c: "c" });
  const stored = join(root, "stored");
  git(folder, "config", "credential.helper", `store --file '${stored}'`);
  const branches = ["baton/one", "two", "three", "four"];
  const env = gitEnvironment(address);
  batonGit(folder, ["push", "origin", ...branches.map((branch) => `HEAD:refs/heads/${branch}`)], { env });
  expect(existsSync(stored)).toBe(false);

  expect(await forge.findByBranch("baton/one")).toBeUndefined();
  const text = { base: "main", title: "Add tip", body: "Why", draft: true };
  for (const branch of branches) await forge.create({ ...text, branch });
  await expect(forge.create({ ...text, branch: "two" })).rejects.toMatchObject({ status: 409 });
  const first = await forge.findByBranch("baton/one");
  expect(first).toMatchObject({ ...text, number: 1, state: "open", author: "baton", head, fromFork: false });
  expect((await forge.listOpen()).map(({ number }) => number)).toEqual([4, 3, 2, 1]);
  expect((await forge.listFiles(1)).sort()).toEqual(["a", "b", "c", "größe.txt", "old.txt"]);

  // H16
  const asked = await forge.requestReviewers(first, ["@Baton", "@gone", "@acme/data", "@other/data", "@ann"]);
  expect(asked).toEqual({
    requested: ["@acme/data", "@ann"],
    warnings: [expect.stringMatching(/^@gone was not asked/), expect.stringMatching(/not a team of acme/)],
  });
  expect(await gitea.api("GET", "repos/acme/app/pulls/1")).toMatchObject({
    requested_reviewers: [{ login: "ann" }],
    requested_reviewers_teams: [{ name: "data" }],
  });

  const report = (context, state) => gitea.api("POST", `repos/acme/app/statuses/${head}`, { context, state });
  expect(await forge.readCi(first)).toEqual({ state: "none", failed: [] });
  await report("lint", "failure");
  for (const context of ["a", "b", "c"]) await report(context, "success");
  expect(await forge.readCi(first)).toEqual({ state: "failed", failed: ["lint"] });
  await report("lint", "success");
  expect(await forge.readCi(first)).toEqual({ state: "passed", failed: [] });

  expect(await forge.update(1, { body: "Because" })).toMatchObject({ ...text, body: "Because" });
  expect(await forge.update(1, { draft: false })).toMatchObject({ ...text, body: "Because", draft: false });
  await gitea.api("PATCH", "repos/acme/app/pulls/2", { state: "closed" });
  expect(await forge.findByBranch("two")).toMatchObject({ number: 2, state: "closed" });

  await gitea.merge("app", 1, "squash");
  const merged = await forge.findByBranch("baton/one");
  expect(merged).toMatchObject({
    state: "merged",
    head,
    baseCommit: base,
    mergedAt: expect.stringMatching(/Z$/),
  });
  expect(await forge.read(1)).toEqual(merged);
  expect(batonGit(folder, ["ls-remote", "origin", "main", "baton/one", merged.headRef], { env })).toBe(
    `${merged.mergeCommit}\trefs/heads/main\n${head}\t${merged.headRef}`,
  );

  await gitea.api("POST", "repos/acme/app/branches", { new_branch_name: "baton/one", old_ref_name: "main" });
  expect(await forge.findByBranch("baton/one")).toEqual(merged);

  vi.stubEnv("GITEA_TOKEN", "an-expired-token");
  await expect(forge.read(1)).rejects.toMatchObject({
    status: 401,
    next: expect.stringMatching(/GITEA_TOKEN is wrong/),
  });
  vi.stubEnv("GITEA_TOKEN", "");
  await expect(forge.read(1)).rejects.toMatchObject({ next: expect.stringMatching(/^Set GITEA_TOKEN/) });
});
