import { join } from "node:path";
import { expect, test } from "vitest";
import { commit, createRepository, git, temporaryFolder, writeFiles } from "../../../test/support/git.ts";
import { resolveBase } from "../src/base.ts";

const baseOf = (folder: string, configured?: string) => resolveBase("app", folder, configured, true);

function cloned() {
  const root = temporaryFolder();
  const remote = createRepository(join(root, "remote"), {}, "trunk");
  git(root, "clone", "--quiet", remote, "clone");
  return { remote, clone: join(root, "clone"), first: git(remote, "rev-parse", "HEAD") };
}

test("with no remote, takes the usual default branch and not the feature that is checked out", () => {
  const folder = createRepository(temporaryFolder(), {}, "master");
  const master = git(folder, "rev-parse", "HEAD");
  git(folder, "switch", "--create", "feature");
  const feature = commit(folder);
  expect(baseOf(folder)).toMatchObject({ ref: "master", commit: master });
  expect(baseOf(folder, "feature")).toMatchObject({ ref: "feature", commit: feature });
  git(folder, "switch", "--detach");
  expect(baseOf(folder)).toMatchObject({ ref: "HEAD", commit: feature });
});

test("takes the branch, not a tag of the same name", () => {
  const folder = createRepository(temporaryFolder());
  git(folder, "tag", "main");
  const tip = commit(folder);
  expect(baseOf(folder).commit).toBe(tip);
});

test("fetches the remote's tip only when asked to", () => {
  const { remote, clone, first } = cloned();
  const tip = commit(remote);
  expect(resolveBase("app", clone, undefined, false).commit).toBe(first);
  expect(baseOf(clone)).toEqual({ ref: "origin/trunk", commit: tip });
  expect(git(clone, "rev-parse", "trunk")).toBe(first);
});

test("takes local commits that are ahead of the remote, but not those that have diverged", () => {
  const { remote, clone } = cloned();
  const local = commit(clone, { "mine.txt": "" });
  expect(baseOf(clone).commit).toBe(local);
  const tip = commit(remote, { "theirs.txt": "" });
  expect(baseOf(clone).commit).toBe(tip);
});

test("says that the base may be stale when the remote is gone", () => {
  const { remote, clone, first } = cloned();
  git(clone, "remote", "set-url", "origin", `${remote} gone`);
  expect(baseOf(clone)).toMatchObject({ commit: first, note: expect.stringContaining("out of date") });
});

test("has the remote's tip even when another process holds the tracking branch", () => {
  const { remote, clone } = cloned();
  const tip = commit(remote);
  writeFiles(clone, { ".git/refs/remotes/origin/trunk.lock": "" });
  expect(baseOf(clone).commit).toBe(tip);
});

test("refuses a branch that does not exist, and a repository with no commit", () => {
  expect(() => baseOf(cloned().clone, "release")).toThrow("no commit on release");
  const empty = temporaryFolder();
  git(empty, "init", "--quiet");
  expect(() => baseOf(empty)).toThrow("has no commit");
});
