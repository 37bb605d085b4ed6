import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { promisify, stripVTControlCharacters } from "node:util";
import { cleanEnvironment, git, Interrupted } from "./git.ts";
import { redact } from "./redact.ts";

const askTimeoutMs = 60_000;
const pushTimeoutMs = 15 * 60_000;
const keptCharacters = 3000;

export interface RemoteBranch {
  folder: string;
  remote: string;
  branch: string;
  /** The variables with which git signs in. */
  env: Record<string, string>;
}

/** Where a branch is on its remote now, if it is there. */
export function remoteTip({ folder, remote, branch, env }: RemoteBranch): string | undefined {
  const ref = `refs/heads/${branch}`;
  return git(folder, ["ls-remote", "--", remote, ref], { timeoutMs: askTimeoutMs, env })
    .split("\n")
    .map((line) => line.split("\t"))
    .find(([, name]) => name === ref)?.[0];
}

interface Push extends RemoteBranch {
  head: string;
  /** Where the remote's branch must be, or undefined if it must not exist. */
  lease: string | undefined;
  /** Whether to run the clone's pre-push hook, which also uploads what Git LFS holds. */
  hooks: boolean;
}

export interface PushRefusal {
  /** The lease no longer held, the clone's hook failed, the server said no, or git itself failed. */
  by: "lease" | "hook" | "server" | "git";
  message: string;
}

/** Pushes one commit to one branch, and no tag or submodule with it. */
export async function pushBranch(push: Push): Promise<PushRefusal | undefined> {
  const { folder, remote, branch, env, head, lease = "", hooks } = push;
  const ref = `refs/heads/${branch}`;
  const flags = [
    "--porcelain",
    "--no-follow-tags",
    "--recurse-submodules=no",
    `--force-with-lease=${ref}:${lease}`,
  ];
  const args = [
    ...(hooks ? [] : ["-c", "core.hooksPath=/dev/null"]),
    "push",
    ...flags,
    "--",
    remote,
    `${head}:${ref}`,
  ];
  const failure = await inClone(folder, args, env).then(
    () => undefined,
    (error: { code?: number; signal?: string; killed?: boolean; stdout?: string; stderr?: string }) => error,
  );
  if (!failure) return undefined;
  const { code, signal, killed, stdout = "", stderr = "" } = failure;
  if (!killed && (signal === "SIGINT" || signal === "SIGTERM")) throw new Interrupted("Interrupted.");

  const said = `${stdout}\n${stderr}`
    .split(/[\r\n]+/)
    .filter((line) => !/^(To |Done$|!\t|error: failed to push|$)/.test(line));
  const output = redact(stripVTControlCharacters(said.join("\n"))).slice(-keptCharacters);
  const refusal = (by: PushRefusal["by"], what: string) => ({ by, message: `${what}\n${output}`.trim() });
  const [, verdict, why] = /^!\t\S+\t\[([^\]]+)\] \((.*)\)$/m.exec(stdout) ?? [];
  if (why === "stale info") return refusal("lease", `${branch} has changed on ${remote}.`);
  if (verdict) return refusal("server", `${remote} refused ${branch}: ${redact(why ?? verdict)}.`);

  const hook = resolve(
    folder,
    (await inClone(folder, ["rev-parse", "--git-path", "hooks/pre-push"])).stdout.trim(),
  );
  // Git's own failures exit with 128.
  if (hooks && code === 1 && existsSync(hook)) return refusal("hook", `The pre-push hook ${hook} failed.`);
  return refusal("git", `git push to ${remote} ${killed ? "timed out" : "failed"}.`);
}

/** With the user's own settings and hooks, which every other git command of Baton's goes without. */
function inClone(folder: string, args: readonly string[], env: Record<string, string> = {}) {
  return promisify(execFile)("git", ["-C", folder, ...args], {
    env: { ...cleanEnvironment, ...env, GIT_TERMINAL_PROMPT: "0", LC_ALL: "C" },
    timeout: pushTimeoutMs,
    maxBuffer: 64 * 1024 ** 2,
  });
}
