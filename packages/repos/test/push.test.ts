import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { commit, createRepository, git, temporaryFolder, writeFiles } from "../../../test/support/git.ts";
import { formatPatches, pushBranch, remoteTip, writeCommit } from "../src/index.ts";

function cloneWithRemote() {
  const root = temporaryFolder();
  const [folder, bare] = [createRepository(join(root, "clone")), join(root, "remote.git")];
  git(root, "init", "--quiet", "--bare", "--template=", bare);
  git(folder, "remote", "add", "origin", bare);
  const target = { folder, remote: "origin", branch: "baton/x", env: {} };
  return { folder, bare, target, push: { ...target, head: commit(folder), lease: undefined, hooks: true } };
}

test("pushes only while the remote is where it was left, and no tag goes along", async () => {
  const { folder, bare, target, push } = cloneWithRemote();
  git(folder, "tag", "--annotate", "--message", "Private", "v1");
  git(folder, "config", "push.followTags", "true");
  expect(await pushBranch(push)).toBeUndefined();
  expect(git(bare, "tag")).toBe("");

  git(folder, "commit", "--quiet", "--amend", "--allow-empty", "--message", "Amended");
  git(folder, "push", "--quiet", "--force", "origin", "HEAD:baton/x");
  const theirs = remoteTip(target);
  const head = commit(folder);
  for (const lease of [push.head, undefined])
    expect(await pushBranch({ ...push, head, lease })).toMatchObject({ by: "lease" });
  expect(remoteTip(target)).toBe(theirs);
  expect(await pushBranch({ ...push, head, lease: theirs })).toBeUndefined();
  expect(remoteTip(target)).toBe(head);
});

test("names the hook that fails, here or on the server, and hides a token in what it says", async () => {
  const { folder, bare, target, push } = cloneWithRemote();
  const hook = "#!/bin/sh\necho fatal: no answer from https://bot:s3cret@scanner.invalid/ >&2\nexit 3\n";
  writeFiles(folder, { ".git/hooks/pre-push": hook }, 0o755);
  writeFiles(bare, { "hooks/pre-receive": hook }, 0o755);
  expect(await pushBranch(push)).toEqual({
    by: "hook",
    message: `The pre-push hook ${folder}/.git/hooks/pre-push failed.\nfatal: no answer from https://***@scanner.invalid/`,
  });
  expect(await pushBranch({ ...push, hooks: false })).toEqual({
    by: "server",
    message: expect.stringMatching(/pre-receive hook declined.*https:\/\/\*\*\*@scanner/s),
  });
  expect(remoteTip(target)).toBeUndefined();
  expect(await pushBranch({ ...push, remote: join(bare, "absent") })).toMatchObject({ by: "git" });
});

test("a plain git am gives back every byte of a patch", () => {
  const folder = createRepository(temporaryFolder(), { "größe.sql": "\uFEFFa = 1\r\nb\r\n" });
  git(folder, "config", "diff.noprefix", "true");
  const piece = fc.constantFrom(
    "\r\n",
    "\n",
    "=0D",
    "=",
    "From x",
    "--- ",
    "diff --git",
    "\xE9",
    "\0",
    " ",
    "a = 1",
  );
  const bytes = fc
    .array(piece, { maxLength: 12 })
    .map((pieces) => Buffer.from(`x${pieces.join("")}`, "latin1"));
  const requests = fc.constantFrom("--- Add é", "diff -u is wanted", "From: the app", "Add it");
  const base = git(folder, "rev-parse", "HEAD");
  const property = fc.property(bytes, bytes, requests, (first, second, request) => {
    const head = [first, Buffer.concat([first, second])].reduce((parent, content, index) => {
      const entries = {
        "größe.sql": { mode: "100644", bytes: content },
        [`new ${index}`]: { mode: "100755", bytes: second },
      };
      return writeCommit(folder, {
        parent,
        entries,
        message: `Größe\n\n${request}\n\nBaton-Run: r1\n`,
        date: "2030-01-01",
      });
    }, base);
    writeFileSync(join(folder, ".git/x.patch"), formatPatches(folder, base, head));
    git(folder, "reset", "--quiet", "--hard", base);
    git(folder, "am", ".git/x.patch");
    expect(git(folder, "diff", head)).toBe("");
    expect(git(folder, "log", "-1", "--format=%B").replace("\n ", "\n")).toBe(
      `Größe\n\n${request}\n\nBaton-Run: r1`,
    );
  });
  fc.assert(property, { seed: 7, numRuns: 12 });
});
