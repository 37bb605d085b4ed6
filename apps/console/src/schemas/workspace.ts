import { z } from "zod";
import { problemSchema, stagesSchema } from "./run.ts";

const names = z.array(z.string());

export const workspaceSchema = z.object({
  name: z.string(),
  user: z.string().optional().describe("Whom the proxy named"),
  stages: stagesSchema,
});

export const previewSchema = z.object({
  status: z.enum(["ready", "needs-input", "exists", "failed"]),
  workflow: z.string().nullable(),
  form: z.array(
    z.object({
      name: z.string().describe("The name to answer it under"),
      question: z.string(),
      value: z.string().optional(),
      state: z.enum(["given", "inferred", "missing", "optional"]),
      choices: names.optional(),
    }),
  ),
  sites: z.array(
    z.object({
      repo: z.string(),
      path: z.string(),
      line: z.number(),
      stage: z.string(),
      action: z.string(),
      reason: z.string(),
    }),
  ),
  losses: names,
  error: problemSchema.optional(),
});

const entry = z.object({ name: z.string(), summary: z.string(), builtIn: z.boolean() });

export const catalogueSchema = z.object({
  workflows: z.array(
    entry.extend({
      example: z.string().optional(),
      phases: z.array(z.object({ name: z.string(), subagents: names })),
    }),
  ),
  subagents: z.array(
    entry.extend({ version: z.string(), writes: names, knowledge: names, instructions: z.string() }),
  ),
  knowledge: z.array(entry.extend({ when: z.record(z.string(), names), prose: z.string() })),
});

export const auditSchema = z
  .looseObject({ gaps: z.array(z.looseObject({ entity: z.string(), field: z.string(), stage: z.string() })) })
  .describe("What `baton audit --json` prints");

export const statsSchema = z
  .looseObject({ version: z.literal(1) })
  .describe("What `baton stats --json` prints");

export type Workspace = z.infer<typeof workspaceSchema>;
export type Catalogue = z.infer<typeof catalogueSchema>;
