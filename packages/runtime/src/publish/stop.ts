import type { Problem } from "@baton-orchestrator/core";

/** An expected reason not to go on publishing. It ends the command, and leaves the run as it is. */
export class Stop extends Error {
  constructor(
    readonly problem: Problem,
    readonly status: "failed" | "blocked" = "failed",
  ) {
    super(problem.message);
  }
}
