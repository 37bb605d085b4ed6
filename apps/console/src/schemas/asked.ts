import { z } from "zod";

// No argument of a process can hold a NUL.
const text = z
  .string()
  .min(1)
  .max(4000)
  .refine((value) => !value.includes("\0"), "A NUL character is not allowed");
const byName = z.record(z.string().regex(/^[^=\0]+$/), text);

export const runParameter = z.object({
  run: z
    .string()
    .regex(/^[a-z0-9]{1,40}$/i, "A run's id has only letters and digits")
    .describe("A run's id, or a start of it that no other run has"),
});

const request = text.describe("The change in plain words");
const answers = byName.describe("Inputs by name, as `--set` takes them. `workflow` picks the workflow.");

// No model or agent is named and no check is turned off from here: those are for whoever runs the console.
const options = {
  answers: answers.optional(),
  examples: z.array(text).max(100).optional().describe("Each as COLUMN=VALUE -> EXPECTED, for the proof"),
};

export const previewBody = z.strictObject({ request, answers: answers.default({}) });

export const startBody = z.strictObject({
  request,
  mode: z.enum(["run", "plan"]).default("run"),
  ...options,
});

export const resumeBody = z.strictObject({
  ...options,
  dismissals: byName.optional().describe("Why a site needs no edit, under REPO/PATH or REPO/PATH:LINE"),
  overrides: byName.optional().describe("Why the run may pass a gate, under the gate's name"),
});

export const approveBody = z.strictObject({
  losses: z.array(z.string()).describe("The report's `losses`, as the person who approves saw them"),
});

export const publishBody = z.strictObject({
  draft: z.boolean().optional().describe("Open drafts. A run that is not verified needs this."),
  overrides: resumeBody.shape.overrides,
});

export const listQuery = z.object({
  status: z.string().optional().describe("Only these statuses, with commas between them"),
  search: z.string().max(200).optional().describe("Words that the id, request, workflow or asker must have"),
  offset: z.coerce.number().int().min(0).default(0),
  limit: z.coerce.number().int().min(1).optional().describe("By default, all"),
});
