import type { Problem, Status } from "@baton-orchestrator/core";
import { Interrupted } from "@baton-orchestrator/repos";
import { problemOf } from "@baton-orchestrator/runtime";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { CommanderError } from "commander";

/** The flags that every command takes. */
export interface CommonFlags {
  json?: boolean;
  input: boolean;
}

export const exitCodes: Record<Status, number> = {
  planned: 0,
  done: 0,
  running: 0,
  failed: 1,
  "needs-input": 3,
  blocked: 4,
  exists: 4,
  interrupted: 130,
};

/** Prints a result: as one JSON document, or as text for a person. */
export function print(flags: { json?: boolean }, value: unknown, text: () => string): void {
  process.stdout.write(`${flags.json ? JSON.stringify(value, null, 2) : text()}\n`);
}

export function canPrompt(flags: CommonFlags): boolean {
  return flags.input && !flags.json && Boolean(process.stdin.isTTY && process.stdout.isTTY);
}

/** Any error as a message, a next step and an exit code. */
export function explain(error: unknown): Problem & { exitCode: number } {
  if (error instanceof CommanderError)
    return { message: error.message.replace(/^error: /, ""), next: "See: baton --help", exitCode: 2 };
  if (error instanceof Interrupted)
    return { message: error.message, next: "Run the command again.", exitCode: exitCodes.interrupted };
  return { ...problemOf(error), exitCode: error instanceof UsageError ? 2 : 1 };
}
