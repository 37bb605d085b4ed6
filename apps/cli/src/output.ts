import type { Problem, Status } from "@baton-orchestrator/core";
import { GitError, redact } from "@baton-orchestrator/repos";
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

/** Any error as a message, a next step and an exit code. A stack is shown only when asked for. */
export function explain(error: unknown): Problem & { exitCode: number } {
  const { message, stack } = error instanceof Error ? error : new Error(String(error));
  if (error instanceof UsageError) return { message: redact(message), next: error.next, exitCode: 2 };
  if (error instanceof CommanderError)
    return { message: message.replace(/^error: /, ""), next: "See: baton --help", exitCode: 2 };
  const expected = error instanceof GitError || "syscall" in Object(error);
  const next = expected
    ? "Mend that, and run the command again."
    : "This is a bug in Baton. Set BATON_DEBUG=1 to see where.";
  return { message: redact((process.env.BATON_DEBUG && stack) || message), next, exitCode: 1 };
}
