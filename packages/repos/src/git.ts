import { execFile, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { DiskFull, saysDiskIsFull } from "./disk-full.ts";
import { redact } from "./redact.ts";

export interface GitOptions {
  input?: string | Buffer;
  env?: Record<string, string>;
  timeoutMs?: number;
  /** An exit code by which the command only says that it found nothing. */
  alsoOk?: number;
}

export class GitError extends Error {}

/** Ctrl-C reaches git too, and must not be read as git's answer. */
export class Interrupted extends Error {}

// Without the variables that point git at another repository, as they do inside a hook.
const { GIT_DIR, GIT_WORK_TREE, GIT_INDEX_FILE, GIT_COMMON_DIR, GIT_PREFIX, ...inherited } = process.env;
// Nor a cluster's secrets, with which a command could read and queue any run.
const { BATON_POSTGRES_PASSWORD, BATON_TEMPORAL_API_KEY, ...harmless } = inherited;
export const cleanEnvironment: NodeJS.ProcessEnv = harmless;

// Hooks are the user's own code, and neither `plan` nor `--no-checks` may run any.
// A worktree would inherit a sparse checkout's patterns, and lack files that the commands need.
// Content that Git LFS cannot supply stays a pointer, which the report then names.
const settings = [
  "core.hooksPath=/dev/null",
  "core.fsmonitor=false",
  "color.ui=false",
  "core.sparseCheckout=false",
  "filter.lfs.required=false",
  "lfs.skipDownloadErrors=true",
].flatMap((setting) => ["-c", setting]);
const environment = { ...cleanEnvironment, GIT_TERMINAL_PROMPT: "0", LC_ALL: "C" };

function failure(
  folder: string,
  args: readonly string[],
  signal: string | null | undefined,
  cause: string,
): Error {
  if (saysDiskIsFull(cause)) return new DiskFull(folder);
  return signal === "SIGINT" || signal === "SIGTERM"
    ? new Interrupted("Interrupted.")
    : new GitError(
        redact(`git ${args.find((arg) => /^[a-z-]{3,}$/.test(arg))} failed in ${folder}: ${cause.trim()}`),
      );
}

/** For the slow commands, which write whole trees and can run side by side. */
export async function gitAsync(folder: string, args: readonly string[]): Promise<void> {
  await promisify(execFile)("git", ["-C", folder, ...settings, ...args], { env: environment }).catch(
    (error) => {
      throw failure(folder, args, error.signal, error.stderr || error.message);
    },
  );
}

export function gitBytes(folder: string, args: readonly string[], options: GitOptions = {}): Buffer {
  const result = spawnSync("git", ["-C", folder, ...settings, ...args], {
    env: { ...environment, ...options.env },
    input: options.input ?? "",
    timeout: options.timeoutMs ?? 0,
    maxBuffer: 1024 ** 3,
  });
  if (result.status === 0 || result.status === options.alsoOk) return result.stdout;
  const timedOut = (result.error as NodeJS.ErrnoException | undefined)?.code === "ETIMEDOUT";
  const signal = timedOut ? null : result.signal;
  throw failure(folder, args, signal, result.stderr?.toString() || (result.error?.message ?? ""));
}

export function git(folder: string, args: readonly string[], options?: GitOptions): string {
  return gitBytes(folder, args, options).toString().trimEnd();
}

/** For questions that git answers by failing. */
export function tryGit(folder: string, args: readonly string[], options?: GitOptions): string | undefined {
  try {
    return git(folder, args, options);
  } catch (error) {
    if (error instanceof GitError) return undefined;
    throw error;
  }
}

/** For a command whose lock files are a run's own. Any that is in its way was left by a killed git. */
export function gitPastLocks(folder: string, args: readonly string[], locked: readonly string[]): void {
  if (tryGit(folder, args) !== undefined) return;
  for (const name of locked)
    rmSync(resolve(folder, git(folder, ["rev-parse", "--git-path", `${name}.lock`])), { force: true });
  git(folder, args);
}

/** The id that git gives some content, in the hash function of the repository that has the id `sibling`. */
export function blobIdOf(bytes: Buffer, sibling: string): string {
  return createHash(sibling.length === 64 ? "sha256" : "sha1")
    .update(`blob ${bytes.length}\0`)
    .update(bytes)
    .digest("hex");
}

/** Output made with `-z`, which alone leaves paths such as `größe.sql` unquoted. */
export const recordsOf = (output: string | undefined): string[] => output?.split("\0").filter(Boolean) ?? [];
