import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** Each path's content. Null leaves the file out. */
export type Files = Record<string, string | Buffer | null>;

/** Nothing of this machine's git config, and an identity of its own. */
export const environment = {
  PATH: process.env.PATH ?? "",
  TMPDIR: tmpdir(),
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "Pat",
  GIT_AUTHOR_EMAIL: "pat@example.com",
  GIT_COMMITTER_NAME: "Pat",
  GIT_COMMITTER_EMAIL: "pat@example.com",
};

/** A folder with a space in its path, removed when the test ends. */
export function temporaryFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "baton test ")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

export const gitBytes = (folder: string, ...args: string[]): Buffer =>
  execFileSync("git", ["-C", folder, "-c", "core.fsync=none", ...args], { env: environment, stdio: "pipe" });

export const git = (folder: string, ...args: string[]): string =>
  gitBytes(folder, ...args)
    .toString()
    .trimEnd();

export function writeFiles(root: string, files: Files, mode = 0o644): void {
  for (const [path, content] of Object.entries(files)) {
    if (content === null) continue;
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content, { mode });
  }
}

/** Commits all that is in a checkout, with these files, and returns the commit. */
export function commit(folder: string, files: Files = {}): string {
  writeFiles(folder, files);
  git(folder, "add", "--all");
  git(folder, "commit", "--quiet", "--allow-empty", "--message", "Change something");
  return git(folder, "rev-parse", "HEAD");
}

export function createRepository(folder: string, files: Files = {}, branch = "main"): string {
  mkdirSync(folder, { recursive: true });
  git(folder, "init", "--quiet", "--template=", `--initial-branch=${branch}`);
  commit(folder, files);
  return folder;
}
