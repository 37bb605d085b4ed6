import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { cleanEnvironment } from "./git.ts";
import { redact } from "./redact.ts";

export interface CommandResult {
  /** Null when it timed out or was killed. */
  exitCode: number | null;
  timedOut: boolean;
  /** Both streams. Of long output, the start and the end. */
  output: string;
  durationMs: number;
}

const keptCharacters = 3000;
const mostBuffered = 1024 * 1024;

// The reader ends when Baton's end of the pipe closes, even on kill -9, and takes the group with it.
const supervised = '( read _ <&3; kill -9 0 ) >/dev/null 2>&1 & exec sh -c "$1" 3<&- 2>&1';

/** Runs a workspace's shell command in a process group of its own, and leaves none of it running. */
export async function runCommand(
  command: string,
  options: { cwd: string; timeoutMs: number; env?: Record<string, string> },
): Promise<CommandResult> {
  const started = performance.now();
  const child = spawn("sh", ["-c", supervised, "sh", command], {
    cwd: options.cwd,
    env: { ...cleanEnvironment, PYTHONDONTWRITEBYTECODE: "1", ...options.env },
    stdio: ["ignore", "pipe", "ignore", "pipe"],
    detached: true,
  });
  let output = "";
  child.stdout?.setEncoding("utf8").on("data", (chunk: string) => {
    output += chunk;
    if (output.length > 2 * mostBuffered)
      output = output.slice(0, mostBuffered / 2) + output.slice(-mostBuffered / 2);
  });
  const closed = new Promise((resolve) => child.stdout?.on("close", resolve));
  const killGroup = () => {
    try {
      if (child.pid) process.kill(-child.pid, "SIGKILL");
    } catch {
      // The group is already gone.
    }
  };

  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = true;
    killGroup();
  }, options.timeoutMs);
  const [exitCode] = (await once(child, "exit").finally(() => clearTimeout(timer))) as [number | null];
  killGroup();
  // A daemon that left the group may hold the pipe open for ever.
  await Promise.race([closed, delay(500, undefined, { ref: false })]);
  for (const stream of child.stdio) stream?.destroy();

  const text = redact(stripVTControlCharacters(output)).trim();
  const shown =
    text.length > 2 * keptCharacters
      ? `${text.slice(0, keptCharacters)}\n[…]\n${text.slice(-keptCharacters)}`
      : text;
  return { exitCode, timedOut, output: shown, durationMs: Math.round(performance.now() - started) };
}
