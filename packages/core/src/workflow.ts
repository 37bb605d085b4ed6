import { z } from "zod";

const name = z.string().regex(/^[a-z][a-z0-9-]*$/, "Use lower-case words joined by hyphens");
const patterns = z.array(z.string().min(1));

/** How one input is found in a request. */
export const inputSchema = z.strictObject({
  patterns: patterns.default([]),
  /** Phrases in which the patterns must not match, such as "would like". */
  except: patterns.default([]),
  /** The allowed values, each with its synonyms. Without them the input is a name. */
  values: z.record(z.string(), z.array(z.string())).optional(),
  /** Words around a name that are no part of it, such as "the" and "column". */
  fillers: z.array(z.string()).default([]),
});

/** A workflow template. */
export const workflowSchema = z.strictObject({
  version: z.literal(1).default(1),
  name,
  summary: z.string().default(""),
  example: z.string().optional(),
  triggers: patterns.min(1),
  /** Further clauses that count only after a trigger, as in "…, and tip to rides". */
  followUps: patterns.default([]),
  /** Asides that may interrupt a trigger. */
  ignore: patterns.default([]),
  inputs: z.record(z.string(), inputSchema).default({}),
  /** Where the field must be found beforehand: in no stage, in some but not all, or anywhere. */
  target: z.enum(["absent", "partial", "any"]).default("any"),
  phases: z.array(z.strictObject({ name: z.string().min(1), subagents: z.array(name).min(1) })).min(1),
  /** The difference that the proof must see. */
  expect: z.enum(["column-added"]).optional(),
});

export type Workflow = z.infer<typeof workflowSchema>;
export type InputDefinition = z.infer<typeof inputSchema>;
