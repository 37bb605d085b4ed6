import { z } from "zod";

const run = z.string();

export const entrySchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("worker.ready"),
    worker: z.string(),
    queue: z.string(),
    concurrency: z.number(),
  }),
  z.object({ type: z.literal("worker.stopping"), graceSeconds: z.number() }),
  z.object({ type: z.literal("worker.stopped") }),
  z.object({ type: z.literal("turn.started"), run, attempt: z.number() }),
  z.object({ type: z.literal("turn.ended"), run, status: z.string() }),
  /** It was stopped, or another worker has it. */
  z.object({ type: z.literal("turn.lost"), run }),
  z.object({ type: z.literal("notice"), run: run.optional(), message: z.string() }),
]);

/** What a worker says of itself. */
export type LogEntry = z.infer<typeof entrySchema>;
export type Log = (entry: LogEntry) => void;
