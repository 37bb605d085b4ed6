import type { Problem } from "@baton-orchestrator/core";

/** An expected reason not to go on publishing. It ends the command, and leaves the run as it is. */
export class Stop extends Error {
  readonly next: string;

  constructor(
    { message, next }: Problem,
    readonly status: "failed" | "blocked" = "failed",
  ) {
    super(message);
    this.next = next;
  }
}
