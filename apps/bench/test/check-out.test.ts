import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { commit, createRepository, git, temporaryFolder } from "../../../test/support/git.ts";
import { checkOut, forgetFuture } from "../src/replay/check-out.ts";
import { requireClones } from "../src/replay/require-clones.ts";

function history() {
  const root = temporaryFolder();
  const clone = createRepository(join(root, "acme/rides"), { "large.bin": "large" });
  const parent = commit(clone, { "rides.sql": "fare" });
  return { root, clone, parent, real: commit(clone, { "rides.sql": "fare, tip" }), repo: join(root, "work") };
}

it("keeps the past, and nothing of the real commit", () => {
  const { clone, parent, real, repo } = history();
  checkOut(clone, parent, repo);
  forgetFuture(repo);

  expect(git(repo, "rev-list", "--all", "--reflog", "--alternate-refs")).toBe(git(clone, "rev-list", parent));
  const objects = git(repo, "cat-file", "--batch-all-objects", "--batch-check");
  expect(objects).not.toContain(real);
  expect(objects).not.toContain(git(clone, "rev-parse", `${real}:rides.sql`));
  expect(git(repo, "status", "--porcelain")).toBe("");
});

it("drops a file that the clone lacks", () => {
  const { clone, parent, repo } = history();
  const blob = git(clone, "rev-parse", "HEAD:large.bin");
  rmSync(join(clone, ".git/objects", blob.slice(0, 2), blob.slice(2)));
  checkOut(clone, parent, repo);
  forgetFuture(repo);

  expect(readdirSync(repo).toSorted()).toEqual([".git", "rides.sql"]);
  expect(git(repo, "rev-parse", "HEAD^")).toBe(parent);
});

it("gives the command for a clone that is missing, or lacks a commit", () => {
  const { root, clone, parent, real } = history();
  const check = (repo: string, commit: string) => () =>
    requireClones(join(root, "{owner}/{name}"), [{ repo, parent, commit }]);

  const advising = (text: string) => expect.objectContaining({ next: expect.stringContaining(text) });

  expect(check("acme/rides", real)).not.toThrow();
  expect(check("acme/shop", real)).toThrow(
    advising(`git clone https://github.com/acme/shop.git '${root}/acme/shop'`),
  );
  expect(check("acme/rides", "1".repeat(40))).toThrow(advising(`'${clone}'  # what is there now lacks`));
});
