import { existsSync, renameSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { commit, git, writeFiles } from "./support/git.ts";
import { fill, pauseAtPopulation } from "./support/person.ts";
import { request } from "./support/tiny-pipeline.ts";
import { handed, Workspace } from "./support/workspace.ts";

const saying = (exitCode: number, text: string) => ({
  exitCode,
  error: { message: expect.stringContaining(text) },
});

test("branches from the remote's trunk in a shallow clone whose main is stale", async () => {
  const workspace = Workspace.tiny();
  const [upstream, bare] = [workspace.path("upstream"), workspace.path("remote.git")];
  renameSync(workspace.path("warehouse"), upstream);
  commit(upstream);
  git(workspace.root, "clone", "--bare", upstream, bare);
  git(workspace.root, "clone", "--depth=1", pathToFileURL(bare).href, "warehouse");
  const tip = commit(upstream, { "migrations/0002_index.sql": "CREATE INDEX by_id ON orders (id);\n" });
  git(upstream, "push", bare, "HEAD:refs/heads/trunk");
  git(bare, "symbolic-ref", "HEAD", "refs/heads/trunk");
  const before = workspace.stateOf("warehouse");

  const result = await workspace.baton("run", request);
  expect(result).toMatchObject({ status: "done", verified: true });
  expect(result.changes[1]).toMatchObject({
    base: tip,
    files: expect.arrayContaining(["migrations/0003_add_coupon_to_orders.sql"]),
  });
  expect(workspace.stateOf("warehouse")).toEqual(before);
  expect(git(bare, "branch", "--list", "baton/*")).toBe("");
});

test("neither moves nor discards a branch that is checked out, or that a person has committed to", async () => {
  const workspace = Workspace.tiny();
  const paused = await pauseAtPopulation(workspace);
  const branch = paused.changes[0]?.branch ?? "";
  fill(paused);
  workspace.git("warehouse", "switch", branch);
  expect(await workspace.resume(paused)).toMatchObject(saying(1, "is checked out"));

  const theirs = commit(workspace.path("warehouse"), { "README.md": "Mine" });
  workspace.git("warehouse", "switch", "main");
  expect(await workspace.resume(paused)).toMatchObject(saying(1, "pat@example.com has committed"));
  expect(await workspace.baton("discard", paused.run)).toMatchObject(saying(2, "has committed"));
  expect(workspace.git("warehouse", "rev-parse", branch)).toBe(theirs);
  expect(workspace.branches("app")).toEqual([branch]);
  expect(existsSync(handed(paused, "app"))).toBe(true);

  workspace.git("warehouse", "branch", "--move", branch, "mine");
  expect(await workspace.resume(paused)).toMatchObject({ status: "done", verified: true });
});

test("discards a run only when no work of a person's goes with it", async () => {
  const workspace = Workspace.tiny();
  const paused = await pauseAtPopulation(workspace);
  const worktree = handed(paused, "warehouse");
  writeFiles(worktree, { "models/draft.sql": "SELECT 1" });
  expect(await workspace.baton("discard", paused.run)).toMatchObject(saying(2, worktree));
  commit(worktree);
  expect(await workspace.baton("discard", paused.run)).toMatchObject(saying(2, worktree));

  git(worktree, "branch", "mine");
  expect(await workspace.baton("discard", paused.run)).toMatchObject({ exitCode: 0 });
  expect(await workspace.json("runs")).toEqual([]);
  for (const repo of ["app", "warehouse"]) {
    expect(workspace.branches(repo)).toEqual([]);
    expect(workspace.git(repo, "worktree", "list").split("\n")).toHaveLength(1);
  }
});
