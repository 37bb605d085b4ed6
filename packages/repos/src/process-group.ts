import { spawn, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import { withoutForgeTokens } from "./forge-tokens.ts";
import { cleanEnvironment } from "./git.ts";
import { type Confinement, confined } from "./sandbox.ts";

export interface GroupOptions {
  cwd: string;
  timeoutMs: number;
  env?: Record<string, string>;
  confinement?: Confinement | undefined;
  /** Also ends what it started in other process groups, where the system has `/proc`. */
  endsStrays?: boolean;
  /** The command is Baton itself, which keeps its whole environment. */
  isBaton?: boolean;
}

export interface ProcessGroup {
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  /** Settles once nothing of the group runs and its output is read. The exit code is null after a kill. */
  ended: Promise<{ exitCode: number | null; timedOut: boolean }>;
  kill(): void;
}

// A stray is known by a variable that it has inherited, named in $1. One may fork while the others are killed.
const endStrays = `for _ in 1 2 3; do
  strays=$(grep -lsz "^$1=" /proc/[0-9]*/environ | cut -d/ -f3)
  [ -n "$strays" ] && kill -9 $strays || break
done`;

// The reader ends when Baton's end of the pipe closes, even on kill -9, and takes the group with it.
const supervised = `( trap '' HUP INT TERM; read _ <&3; [ -z "$1" ] || ${endStrays}; kill -9 0 ) >/dev/null 2>&1 &
[ -z "$1" ] || export "$1=1"
shift
exec "$@" 3<&-`;

/** Starts a shell command in a process group of its own, which has no forge token and cannot outlive Baton. */
export function startGroup(command: string, options: GroupOptions): ProcessGroup {
  const { cwd, confinement } = options;
  const mark = options.endsStrays ? `BATON_GROUP_${randomBytes(8).toString("hex")}` : "";
  const shell = ["sh", "-c", command];
  const program = confinement ? confined(shell, cwd, confinement) : shell;
  const child = spawn("sh", ["-c", supervised, "sh", mark, ...program], {
    cwd,
    env: options.isBaton
      ? process.env
      : { ...withoutForgeTokens(cleanEnvironment), PYTHONDONTWRITEBYTECODE: "1", ...options.env },
    stdio: ["pipe", "pipe", "pipe", "pipe"],
    detached: true,
  });
  const { stdin, stdout, stderr } = child;
  // A program need not read its input.
  stdin.on("error", () => {});
  const closed = Promise.all(
    [stdout, stderr].map((stream) => new Promise((resolve) => stream.on("close", resolve))),
  );
  // Once the group has ended, its id may be another's.
  let hasEnded = false;
  const kill = () => {
    try {
      if (child.pid && !hasEnded) process.kill(-child.pid, "SIGKILL");
    } catch {
      // The group is already gone.
    }
  };

  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = true;
    kill();
  }, options.timeoutMs);
  const ended = once(child, "exit")
    .finally(() => clearTimeout(timer))
    .then(async ([exitCode]) => {
      if (mark) spawnSync("sh", ["-c", endStrays, "sh", mark], { stdio: "ignore" });
      kill();
      hasEnded = true;
      // A daemon that left the group may hold the pipes open for ever.
      await Promise.race([closed, delay(500, undefined, { ref: false })]);
      for (const stream of child.stdio) stream?.destroy();
      return { exitCode: exitCode as number | null, timedOut };
    });
  return { stdin, stdout, stderr, ended, kill };
}
