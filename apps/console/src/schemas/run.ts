import { z } from "zod";

export const problemSchema = z.object({ message: z.string(), next: z.string() }).meta({ id: "Problem" });

export const begunSchema = z.object({ run: z.string() });

export const summarySchema = z
  .object({
    run: z.string(),
    status: z.string(),
    verified: z.boolean(),
    workflow: z.string().nullable(),
    request: z.string(),
    startedAt: z.string(),
    askedBy: z.string().optional(),
  })
  .meta({ id: "RunSummary" });

export const reportSchema = z
  .object({
    run: z.string(),
    request: z.string(),
    status: z.string(),
    verified: z.boolean(),
    error: problemSchema.optional(),
  })
  .meta({ id: "Report", description: "A few keys of the report that `baton run --json` prints." });

export const stagesSchema = z
  .array(z.object({ name: z.string(), repo: z.string(), roles: z.array(z.string()) }))
  .describe("In the order that data flows");

export const progressSchema = z.object({
  report: reportSchema,
  events: z.array(z.object({ type: z.string() })).describe("What has happened so far, oldest first"),
  stages: stagesSchema,
  stageOf: z.record(z.string(), z.string()).describe("The stage of each changed file, under REPO/PATH"),
  working: z.string().optional().describe("The command that this console has going on the run"),
});

export const diffsSchema = z.array(
  z.object({
    repo: z.string(),
    branch: z.string(),
    diff: z.string(),
    omittedFiles: z.number().describe("How many files were left out to keep the diff within 1 MB"),
  }),
);

export const documentsSchema = z.array(
  z.object({ name: z.string(), text: z.string(), isBrief: z.boolean() }),
);

export const givenSchema = z.array(
  z.object({
    entry: z.number().describe("The position in the report's `phases`"),
    subagent: z.string(),
    engine: z.string(),
    instructions: z.string(),
    knowledge: z.array(z.object({ name: z.string(), prose: z.string() })),
    inputs: z.array(z.record(z.string(), z.string())),
    sites: z.array(z.object({ file: z.string(), line: z.number(), action: z.string(), reason: z.string() })),
    results: z.record(z.string(), z.unknown()),
    diagnosis: z.string().optional(),
    messages: z.array(z.object({ role: z.string(), text: z.string() })),
  }),
);

export const pullRequestsSchema = z.array(
  z.object({
    repo: z.string(),
    number: z.number().optional(),
    url: z.string().optional(),
    state: z.string(),
    ci: z.string(),
  }),
);

export const discardedSchema = z.looseObject({ run: z.string(), branches: z.array(z.string()) });
