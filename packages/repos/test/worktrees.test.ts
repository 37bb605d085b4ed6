import { readFileSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commit, createRepository, git, temporaryFolder, writeFiles } from "../../../test/support/git.ts";
import { changesIn, freshWorktree, holdsWork, personalWorktree } from "../src/worktrees.ts";

/** A worktree inside its own repository's checkout, as when `baton.yaml` lies there. */
async function inCheckout() {
  const repo = createRepository(temporaryFolder(), { "a.txt": "1", "b.txt": "1", ".gitignore": "worktree" });
  const first = git(repo, "rev-parse", "HEAD");
  const second = commit(repo, { "a.txt": "2", "b.txt": "2" });
  const folder = join(repo, "worktree");
  await personalWorktree(repo, folder, first, true);
  return { repo, folder, first, second, read: (name: string) => readFileSync(join(folder, name), "utf8") };
}

test("finishes a checkout that a kill cut short", async () => {
  const { repo, folder, second, read } = await inCheckout();
  writeFiles(folder, { "a.txt": "2" });
  writeFiles(git(folder, "rev-parse", "--absolute-git-dir"), { "index.lock": "" });
  await personalWorktree(repo, folder, second, false);
  expect([read("a.txt"), read("b.txt")]).toEqual(["2", "2"]);
});

test("never overwrites a person's edit", async () => {
  const { repo, folder, second, read } = await inCheckout();
  writeFiles(folder, { "a.txt": "mine" });
  await expect(personalWorktree(repo, folder, second, false)).rejects.toThrow("a.txt");
  expect(read("a.txt")).toBe("mine");
});

test("never takes the checkout around it for a worktree that has lost its link", async () => {
  const { repo, folder, first, read } = await inCheckout();
  writeFiles(repo, { "a.txt": "mine" });
  rmSync(join(folder, ".git"));
  await expect(personalWorktree(repo, folder, first, false)).rejects.toThrow("no longer a worktree");
  await freshWorktree(repo, folder, first, true);
  expect(read("a.txt")).toBe("1");
  expect(git(repo, "status", "--short", "--branch")).toBe("## main\n M a.txt");
});

test("makes a worktree again when the one to reuse is stuck", async () => {
  const { repo, folder, second, read } = await inCheckout();
  writeFiles(git(folder, "rev-parse", "--absolute-git-dir"), { "index.lock": "" });
  await freshWorktree(repo, folder, second, true);
  expect(read("a.txt")).toBe("2");
});

test("sees every edit in a worktree whose index is large enough to be relied on", async () => {
  const crowd = Array.from({ length: 600 }, (_, index) => [`crowd/${index}.txt`, "1"]);
  const repo = createRepository(temporaryFolder(), Object.fromEntries(crowd));
  const base = git(repo, "rev-parse", "HEAD");
  const folder = join(temporaryFolder(), "worktree");
  await personalWorktree(repo, folder, base, true);
  const changed = () => changesIn(folder, base).map(({ path }) => path.replace(/crowd\/|\.txt/g, ""));
  expect(changed()).toEqual([]);

  commit(folder, { "crowd/1.txt": "2" });
  writeFiles(folder, { "crowd/2.txt": "2", "new.txt": "2" });
  utimesSync(join(folder, "crowd/2.txt"), 1000, 1000);
  rmSync(join(folder, "crowd/3.txt"));
  expect(changed()).toEqual(["1", "2", "3", "new"]);

  git(folder, "update-index", "--assume-unchanged", "crowd/4.txt");
  git(folder, "update-index", "--skip-worktree", "crowd/5.txt");
  writeFiles(folder, { "crowd/4.txt": "2", "crowd/5.txt": "2" });
  expect(changed()).toEqual(["1", "2", "3", "4", "5", "new"]);
});

test.each([
  ["nothing", () => {}, false],
  ["an edit", (folder) => writeFiles(folder, { "a.txt": "mine" }), true],
  ["a new file", (folder) => writeFiles(folder, { "notes.md": "mine" }), true],
  [
    "an edit that is only staged",
    (folder) => {
      writeFiles(folder, { "a.txt": "mine" });
      git(folder, "add", "a.txt");
      writeFiles(folder, { "a.txt": "1" });
    },
    true,
  ],
  ["files with no link to git", (folder) => rmSync(join(folder, ".git")), true],
  ["no folder", (folder) => rmSync(folder, { recursive: true }), false],
] as [string, (folder: string) => void, boolean][])(
  "knows whether %s is a person's work",
  async (_, act, isWork) => {
    const { folder, first } = await inCheckout();
    act(folder);
    expect(holdsWork(folder, first)).toBe(isWork);
  },
);
