import type { Problem } from "@baton-orchestrator/core";
import type { ContentfulStatusCode } from "hono/utils/http-status";

/** A call that is turned down, with its HTTP status and what to do instead. */
export class Refusal extends Error {
  constructor(
    readonly status: ContentfulStatusCode,
    readonly problem: Problem,
  ) {
    super(problem.message);
  }
}

export const refusal = (status: ContentfulStatusCode, message: string, next: string) =>
  new Refusal(status, { message, next });
