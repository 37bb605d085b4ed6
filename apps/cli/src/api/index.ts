// What `import … from "baton-orchestrator"` gives. A run blocks its thread, owns its process's signals and loads
// plugins, so each call is a process of its own, and nothing here loads the runtime.
import { fork } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { type Progress, relayVariable } from "../child/relay.ts";
import { commandLineOf } from "./command-line.ts";
import type { Report } from "./report.js";

export type { Report };

/** Who makes the edits. */
export interface EngineOptions {
  engine?: "auto" | "precedent" | "model" | "agent" | "handoff";
  /** `PROVIDER:NAME` */
  model?: string;
  /** A coding agent's name or command. */
  agent?: string;
}

/** The flags of `plan`, `run` and `resume`. */
export interface RunOptions extends EngineOptions {
  /** Inputs by name, as `--set` gives them. */
  set?: Record<string, string>;
  workflow?: string;
  /** Each is `COLUMN=VALUE -> EXPECTED`. */
  examples?: string[];
  pin?: string[];
  exclude?: string[];
  /** With `false`, no command of the workspace runs, and the result is unverified. */
  checks?: boolean;
}

/** A command of the CLI that prints a report. */
export type Command =
  | ({ command: "plan" | "run"; request: string } & RunOptions)
  | ({ command: "resume"; run: string; dismiss?: Record<string, string> } & RunOptions)
  | ({ command: "approve"; run: string } & EngineOptions)
  | { command: "show"; run: string };

/** Where and how a command runs. */
export interface Context {
  /** The folder of `baton.yaml`, or one below it. By default, the current one. */
  cwd?: string;
  /** Added to this process's environment. */
  env?: Record<string, string>;
  /** Interrupts the run, which can then be resumed. */
  signal?: AbortSignal;
  /** Hears a line for each step, subagent and check. The wording may change. */
  onProgress?(progress: { run: string; line: string }): void;
}

// This file is built as dist/api/index.js.
const bin = fileURLToPath(new URL("../../bin/baton.js", import.meta.url));

/**
 * Runs a command, and resolves with the report that `--json` prints, whatever its `status`.
 * It rejects only if the command is malformed, or its process ends with no report.
 */
export async function baton(command: Command, context: Context = {}): Promise<Report> {
  const { cwd, env, signal, onProgress } = context;
  const args = commandLineOf(command);
  signal?.throwIfAborted();
  if (cwd !== undefined && !statSync(cwd, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`${cwd} is not a folder. Give cwd the folder of baton.yaml.`);

  const child = fork(bin, args, {
    cwd,
    env: { ...process.env, ...env, [relayVariable]: "1" },
    execArgv: [],
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
  const interrupt = () => child.kill("SIGTERM");
  signal?.addEventListener("abort", interrupt);
  child.on("message", (progress: Progress) => onProgress?.(progress));
  const [stdout, stderr, [exitCode, killedBy]] = await Promise.all([
    text(child.stdout as Readable),
    text(child.stderr as Readable),
    once(child, "close"),
  ]).finally(() => signal?.removeEventListener("abort", interrupt));

  try {
    return JSON.parse(stdout);
  } catch {
    // It was interrupted before it could listen for that.
    signal?.throwIfAborted();
    const ending = killedBy ?? `exit code ${exitCode}`;
    throw new Error(`baton ${command.command} ended with no report (${ending}).`, { cause: stderr });
  }
}
