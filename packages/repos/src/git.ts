import { spawnSync } from "node:child_process";
import { redact } from "./redact.ts";

export interface GitOptions {
  input?: string | Buffer;
  env?: Record<string, string>;
  timeoutMs?: number;
}

export class GitError extends Error {}

// Without the variables that point git at another repository, as they do inside a hook.
const { GIT_DIR, GIT_WORK_TREE, GIT_INDEX_FILE, GIT_COMMON_DIR, GIT_PREFIX, ...inherited } = process.env;
export const cleanEnvironment: NodeJS.ProcessEnv = inherited;

export function gitBytes(folder: string, args: readonly string[], options: GitOptions = {}): Buffer {
  // Hooks are the user's own code, and neither `plan` nor `--no-checks` may run any.
  const settings = ["-c", "core.hooksPath=/dev/null", "-c", "core.fsmonitor=false", "-c", "color.ui=false"];
  const result = spawnSync("git", ["-C", folder, ...settings, ...args], {
    env: { ...cleanEnvironment, GIT_TERMINAL_PROMPT: "0", LC_ALL: "C", ...options.env },
    input: options.input ?? "",
    timeout: options.timeoutMs ?? 0,
    maxBuffer: 1024 ** 3,
  });
  if (result.status === 0) return result.stdout;
  // Ctrl-C reaches git too, and must not be read as git's answer.
  if (result.signal === "SIGINT") throw new Error("Interrupted.");
  const cause = result.error?.message ?? result.stderr.toString().trim();
  throw new GitError(redact(`git ${args[0]} failed in ${folder}: ${cause}`));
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

/** Output made with `-z`, which alone leaves paths such as `größe.sql` unquoted. */
export const recordsOf = (output: string | undefined): string[] => output?.split("\0").filter(Boolean) ?? [];
