import { defineSubagent, inputs, z } from "@baton-orchestrator/sdk";
import { inferValue, valueInput } from "@baton-orchestrator/sdk/toolkit";
import { expressionInput } from "./expression.ts";
import { fillsOnlyNulls, staysOutOfMigrations } from "./guards.ts";
import { objectionsTo } from "./objections.ts";
import { planJobs } from "./plan-jobs.ts";

export default defineSubagent({
  name: "backfill",
  summary: "Writes a batched job that fills a column's NULLs, and is safe to run twice.",
  writes: ["storage"],
  knowledge: ["backfill", "sql"],
  checklist: z.object({
    entity: inputs.entity,
    field: inputs.field,
    value: valueInput.optional().describe("Which constant fills it?"),
    expression: expressionInput.optional().describe("Which SQL expression fills it?"),
    from: z.string().max(256).optional().describe("Which column is it filled from?"),
    rows: expressionInput.optional().describe("Which rows? Give a SQL condition, or all."),
  }),
  discovery: [(task) => planJobs(task).map(({ site }) => site)],
  infer: inferValue,
  objections: (task) => task.items.flatMap((item) => objectionsTo(task, item)),
  troubleshooting: [
    {
      match: /is not named|invalid migration|duplicate migration|invalid literal for int/i,
      remedy:
        "The migration runner has picked the job up. Move it to a folder that the runner does not read.",
    },
    {
      match: /invalid transaction termination/i,
      remedy: "The job commits each batch, so it cannot run inside a transaction.",
    },
  ],
  propose: (task) => {
    const jobs = planJobs(task);
    return {
      edits: jobs.flatMap(({ site, text }) => (text ? { file: site.file, before: null, after: text } : [])),
      notes: [...new Set(jobs.flatMap(({ notes }) => notes))],
    };
  },
  guards: [fillsOnlyNulls, staysOutOfMigrations],
});
