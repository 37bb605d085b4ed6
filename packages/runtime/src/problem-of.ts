import type { Problem } from "@baton-orchestrator/core";
import { DiskFull, GitError, redact, saysDiskIsFull } from "@baton-orchestrator/repos";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { SubagentError } from "./catalog/contain.ts";

/** Any error as a message and a next step. A stack is shown only when asked for. */
export function problemOf(thrown: unknown): Problem {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  if (error instanceof UsageError) return { message: redact(error.message), next: error.next };
  if (error instanceof DiskFull || saysDiskIsFull(error.message))
    return {
      message: error instanceof DiskFull ? error.message : "The disk is full.",
      next: "Free some space, and try again.",
    };
  const stacks = [error, error.cause].flatMap((each) => (each instanceof Error && each.stack) || []);
  const message = redact(process.env.BATON_DEBUG ? stacks.join("\n") : error.message);
  if (error instanceof GitError || "syscall" in error) return { message, next: "Mend that, and try again." };
  const culprit = error instanceof SubagentError ? "that subagent" : "Baton";
  return { message, next: `This is a bug in ${culprit}. Set BATON_DEBUG=1 to see where.` };
}
