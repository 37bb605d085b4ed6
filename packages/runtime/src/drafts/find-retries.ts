import type { StoredEvent } from "../runs/run-folder.ts";

/** A subagent that failed and then succeeded. */
export interface Retry {
  subagent: string;
  /** What went wrong, in Baton's words. A diagnosis is never quoted, since it may show rows. */
  failure: string;
  /** The engine of the attempt that worked, and the files that it wrote. */
  engine: string;
  files: string[];
}

/** Handing on what the precedent cannot write is the usual course, and no retry. */
export function findRetries(events: readonly StoredEvent[]): Retry[] {
  const failures = new Map<string, string>();
  const retries = new Map<string, Retry>();
  let failedStage: string | undefined;
  for (const event of events) {
    if (event.type === "command.finished" && !event.passed) failedStage = event.stage;
    if (event.type === "subagent.blamed") {
      failures.set(
        event.subagent,
        failedStage ? `failed a command of the stage ${failedStage}` : "failed the proof",
      );
      retries.delete(event.subagent);
      failedStage = undefined;
    }
    if (event.type !== "subagent.finished") continue;
    const { subagent, engine, status } = event.result;
    const failure = failures.get(subagent);
    if (status === "done" && failure && event.files.length > 0)
      retries.set(subagent, { subagent, failure, engine, files: event.files });
    if (status === "pending" && engine !== "precedent" && !failure)
      failures.set(subagent, "was refused or left unfinished");
  }
  return [...retries.values()];
}
