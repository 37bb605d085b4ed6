// The report as others may rely on it. The build makes its JSON Schema and its published type from this.
import { z } from "zod";

const text = (description: string) => z.string().describe(description);
const count = (description: string) => z.number().describe(description);
const flag = (description: string) => z.boolean().describe(description);
const texts = (description: string) => z.array(z.string()).describe(description);
const rows = <Shape extends z.ZodRawShape>(description: string, shape: Shape) =>
  z.array(z.object(shape)).describe(description);

const repo = text("A name under repos in baton.yaml");
const cell = z.string().nullable();
const usage = z.object({ modelCalls: z.number(), inputTokens: z.number(), outputTokens: z.number() });

const gates = rows("The last answer of each gate", {
  name: z.string(),
  state: z.enum(["clear", "blocked", "unknown"]),
  reason: z.string(),
  details: rows("What it found", {
    text: z.string(),
    blocks: z.boolean(),
    id: z.string().optional(),
    url: z.string().optional(),
  }).optional(),
  reviewers: rows("Who must review", { repo, name: z.string(), why: z.string() }).optional(),
  overrides: rows("Each override that the run has used", {
    reason: z.string(),
    by: z.string(),
    at: z.string(),
  }).optional(),
  overridden: flag("The overrides cover all that shuts the gate").optional(),
});

const phases = rows("One entry for each subagent, in the template's order", {
  name: text("The phase's name"),
  subagent: z.string(),
  action: text("Absent for the subagent's main action").optional(),
  engine: z.enum(["precedent", "model", "agent", "handoff"]),
  status: z.enum(["pending", "done", "skipped", "failed", "needs-input"]),
  attempts: z.number(),
  knowledge: texts("The knowledge files that it was given"),
  usage: usage.optional(),
  reason: z.string().optional(),
});

const proof = z.object({
  passed: z.boolean(),
  tables: rows("The tables that the change concerns, and those that changed", {
    stage: z.string(),
    table: z.string(),
    kind: text("The difference that was claimed, such as column-added"),
    field: text("Empty when the claim is about no field"),
    expected: z.boolean(),
    seen: text("What was seen of the claimed difference"),
    held: flag("Whether that is as claimed"),
    present: z.boolean(),
    rows: z.number(),
    filled: z.number(),
    otherChanges: z.array(z.string()),
  }),
  problems: rows("Why it failed", {
    kind: z.string(),
    table: z.string().optional(),
    field: z.string().optional(),
    message: z.string(),
  }),
  caveats: z.array(z.string()),
  doubts: texts("Where the sample gave a claimed difference no chance to show"),
  examples: rows("Each example, and the rows that it picked", {
    text: z.string(),
    rows: z.number(),
    held: z.boolean(),
    found: z.array(cell),
  }),
  comparedWithSource: z.array(z.object({ field: z.string(), rows: z.number() })),
  sample: z
    .object({ table: z.string(), columns: z.array(z.string()), rows: z.array(z.array(cell)) })
    .describe("A few rows of the last table that holds the field")
    .optional(),
  upgrade: z.enum(["passed", "failed", "not-tested"]),
});

const pullRequests = rows("How a published run's pull requests stand. Only show and publish give them.", {
  repo,
  branch: z.string(),
  number: z.number().optional(),
  url: z.string().optional(),
  state: z.enum(["open", "merged", "closed", "none", "unknown"]),
  draft: z.boolean(),
  ci: text("How its checks stand on the forge"),
  failedChecks: z.array(z.string()),
  edited: flag("Its tip is not what Baton pushed"),
  reviewers: z.array(z.string()),
  reason: text("Why something is unknown").optional(),
});

export const reportSchema = z.object({
  version: z.literal(1),
  run: text("The run's id. It is empty if the command was refused before a run began."),
  request: z.string(),
  status: z.enum(["running", "planned", "done", "failed", "needs-input", "blocked", "exists", "interrupted"]),
  verified: flag("Checks ran and passed on the final commits, and so did the proof if there is a probe"),
  values: z.enum(["confirmed", "unconfirmed"]).describe("Whether the proof shows that the values are right"),
  workflow: z.string().nullable().describe("Null until the request is routed"),
  inputs: z
    .record(z.string(), z.union([z.string(), z.array(cell)]))
    .describe("Each input's value, or a list with one for each field where they differ"),
  missing: rows("Open questions", {
    name: text("The input to set"),
    question: z.string(),
    choices: z.array(z.string()).optional(),
  }),
  gates,
  losses: texts("The data that the change can lose. The run waits for an approval."),
  phases,
  sites: rows("The places that the change touches", {
    repo,
    path: z.string(),
    line: count("On the base commit"),
    stage: z.string(),
    action: z.enum(["edit", "create", "generate", "review"]).describe("A site to review may need nothing"),
    reason: z.string(),
  }),
  changes: rows("The work accepted so far, with one branch in each repository", {
    repo,
    branch: z.string(),
    base: text("The commit that the branch starts from"),
    head: text("The branch's commit"),
    files: z.array(z.string()),
  }),
  checks: rows("The workspace's commands that ran", {
    stage: z.string(),
    command: z.string(),
    outcome: z.enum(["passed", "failed", "timed-out", "failed-on-base", "ran-nothing"]),
    durationMs: z.number(),
  }),
  notes: texts("What was not tested, and other warnings"),
  documents: texts("The paths of what subagents wrote for people to read"),
  usage: usage.describe("Of all models, in the whole run"),
  handoff: z
    .object({ subagent: z.string(), brief: text("Its path"), worktrees: z.record(z.string(), z.string()) })
    .describe("What a person or an agent must edit before the run is resumed")
    .optional(),
  proof: proof.describe("The probe's tables, compared before and after").optional(),
  pullRequests: pullRequests.optional(),
  error: z.object({ message: z.string(), next: text("What to do about it") }).optional(),
  askedBy: text("Who started the run").optional(),
  approvedBy: text("Who allowed its losses").optional(),
  timing: z
    .object({
      totalMs: z.number(),
      commandsMs: count("In the workspace's commands"),
      modelMs: count("In a model or an agent"),
    })
    .describe("How the last command spent its time")
    .optional(),
});

export type Report = z.infer<typeof reportSchema>;
