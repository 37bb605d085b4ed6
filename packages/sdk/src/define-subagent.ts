import { type Role, roles } from "@baton-orchestrator/precedent";
import { z } from "zod";
import type { Edit, Site, Task } from "./task.ts";

/** What a subagent can do without a model. */
export interface Proposal {
  edits: Edit[];
  /** Warnings for the report. */
  notes?: string[];
  /** Plain data for later subagents that name this one in `uses`. */
  result?: Record<string, unknown>;
}

/** Says why edits must be refused, or returns undefined. It judges every engine's edits alike. */
export type Guard = (edits: readonly Edit[], task: Task) => string | undefined;

/** What the workspace's own commands said about the work so far. */
export interface Findings {
  /** The checks that fail now and did not on the base. */
  failures: readonly { stage: string; command: string; output: string }[];
  changedFiles: readonly string[];
  /** False while later phases may still mend a failure. */
  final: boolean;
  proofPassed: boolean;
}

/** The stage that a failure comes from, which need not be the one whose check failed. */
export interface Diagnosis {
  stage: string;
  role: Role;
  message: string;
}

/** A specialist for one kind of work. Its steps are prose, in the package's instruction file. */
export interface Subagent {
  name: string;
  summary: string;
  /** The roles of the stages that it may edit. */
  writes: readonly Role[];
  /** The knowledge domains that it loads from. */
  knowledge: readonly string[];
  /** The inputs that it needs. Each description is the question to ask. */
  checklist: z.ZodObject;
  /** Each finds sites that still need work. */
  discovery: readonly ((task: Task) => Site[])[];
  troubleshooting: readonly { match: RegExp; remedy: string }[];
  /** The earlier subagents whose results it reads. */
  uses?: readonly string[];
  /** The precedent engine: edits with no model and no I/O. */
  propose?(task: Task): Proposal;
  guards?: readonly Guard[];
  /** Makes Baton run the checks of the stages edited so far, and reads their failures. */
  judge?(findings: Findings, task: Task): Diagnosis | undefined;
}

const aFunction = z.custom((value) => typeof value === "function", "Expected a function");

export const subagentSchema = z.strictObject({
  name: z.string().regex(/^[a-z][a-z0-9-]*$/, "Use lower-case words joined by hyphens"),
  summary: z.string().min(1),
  writes: z.array(z.enum(roles).exclude(["generated"])),
  knowledge: z.array(z.string()),
  // Not instanceof: a plugin may bring its own copy of zod.
  checklist: z.custom((value) => typeof Object(value).shape === "object", "Expected z.object({ … })"),
  discovery: z.array(aFunction),
  troubleshooting: z.array(z.strictObject({ match: z.instanceof(RegExp), remedy: z.string().min(1) })),
  uses: z.array(z.string()).optional(),
  propose: aFunction.optional(),
  guards: z.array(aFunction).optional(),
  judge: aFunction.optional(),
});

/** Types a subagent's definition. The loader and the tester check it. */
export function defineSubagent(subagent: Subagent): Subagent {
  return subagent;
}
