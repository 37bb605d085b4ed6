import { redact } from "@baton-orchestrator/repos";
import { UsageError } from "@baton-orchestrator/sdk/host";

/** A forge refused, or could not be reached. Its text never holds a token. */
export class ForgeError extends UsageError {
  /** The HTTP status, if there was an answer. */
  readonly status: number | undefined;

  constructor(message: string, next: string, status?: number) {
    super(redact(message), next);
    this.status = status;
  }
}

/** For a `catch`, where some statuses only say that there is no such thing. */
export const absentOn =
  (...statuses: number[]) =>
  (error: unknown): undefined => {
    if (error instanceof ForgeError && statuses.includes(error.status ?? 0)) return undefined;
    throw error;
  };
