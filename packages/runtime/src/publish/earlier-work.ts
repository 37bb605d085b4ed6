import { z } from "zod";
import { storedFile, version } from "./stored.ts";

/** `MODE ID`, or null where there is no file. */
const content = z.string().nullable();

const earlierWorkSchema = z.object({
  version,
  /** The folder of the run's that holds the work as patches. */
  patches: z.string(),
  /** With the parts that had merged before an earlier redo. */
  changes: z.array(
    z.object({
      repo: z.string(),
      branch: z.string(),
      base: z.string(),
      head: z.string(),
      files: z.array(z.string()),
    }),
  ),
  /** The repositories whose part is on their base already. */
  merged: z.array(z.string()),
  /** The subagents that worked on it. */
  phases: z.array(z.object({ subagent: z.string(), engine: z.string(), tokens: z.number() })).default([]),
  /** With all that was inferred, so that a redo follows the same precedent. */
  items: z.array(z.record(z.string(), z.string())),
  /** By the position in the run's phases. */
  usage: z.array(
    z.object({ modelCalls: z.number(), inputTokens: z.number(), outputTokens: z.number() }).nullable(),
  ),
  work: z.array(
    z.object({
      entry: z.number(),
      engine: z.enum(["precedent", "model", "agent", "handoff"]),
      edits: z.array(z.object({ file: z.string(), before: content, after: content })),
      notes: z.array(z.string()),
    }),
  ),
});

/** A run as it was last done, before its base moved. A run that has this is a redo. */
export type EarlierWork = z.infer<typeof earlierWorkSchema>;

export const { read: readEarlierWork, write: writeEarlierWork } = storedFile(
  "earlier.json",
  earlierWorkSchema,
);
