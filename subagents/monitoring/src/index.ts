import {
  type Action,
  defineSubagent,
  type Item,
  inputs,
  type Objection,
  type Task,
  z,
} from "@baton-orchestrator/sdk";
import {
  doubtSubject,
  filesFor,
  fromSteps,
  inferSubject,
  mainTableOf,
  mending,
  type Step,
} from "@baton-orchestrator/sdk/toolkit";
import { periodInWords, rounded, secondsOf, shareOf } from "./limits.ts";
import { findAlert, planAlert } from "./prometheus/plan-alert.ts";
import { findSourceFreshness, planSourceFreshness } from "./source-freshness.ts";
import { findSqlMonitor, planSqlMonitor } from "./sql-monitor.ts";
import { type Watch, watchOf } from "./watch.ts";

const findMonitor = (watch: Watch, task: Task) =>
  findAlert(watch, task) ?? findSqlMonitor(watch, task) ?? findSourceFreshness(watch, task);

/** A monitor takes the first form that the stage already uses. */
function stepsOf(item: Item, task: Task): Step[] {
  const watch = watchOf(item, task);
  if (!watch || findMonitor(watch, task)) return [];
  const hasSql = filesFor(task, "monitoring").some((file) => file.endsWith(".sql"));
  const [first] = filesFor(task, "monitoring").filter((file) => !/\.md$|\/\.\w+$/i.test(file));
  const unknownForm =
    first && !hasSql
      ? [{ file: first, reason: `needs a monitor like its own for this: ${watch.summary}` }]
      : undefined;
  return (
    planAlert(watch, task) ??
    (hasSql ? undefined : planSourceFreshness(watch, task)) ??
    unknownForm ??
    planSqlMonitor(watch, task) ??
    []
  );
}

function objectionsTo(item: Item, task: Task): Objection[] {
  if (!task.stages.some(({ roles }) => roles.includes("monitoring"))) {
    const repo = mainTableOf(task, item)?.file.split("/")[0] ?? task.stages.at(-1)?.repo;
    const next = `Add one to the stages in baton.yaml, with the folder of your alert rules or SQL monitors: - { name: monitoring, role: monitoring, repo: ${repo}, paths: ["monitoring/**"] }`;
    return [
      { kind: "refusal", message: "No stage has the role monitoring, so a monitor has nowhere to go.", next },
    ];
  }
  const watch = watchOf(item, task);
  const doubts = doubtSubject(task, item);
  if (!watch || doubts.length > 0) return doubts;
  const existing = findMonitor(watch, task);
  if (existing)
    return [
      {
        kind: "duplicate",
        message: `A ${watch.kind} monitor is already on ${watch.table.name}: ${existing}.`,
        next: "There is nothing to add.",
      },
    ];
  const isWritten = stepsOf(item, task).every(({ after }) => after !== undefined);
  if (watch.column || (isWritten && watch.kind === "freshness")) return [];
  const question =
    watch.kind === "freshness"
      ? `Which column of ${watch.table.name} says when a row arrived?`
      : `Which column of ${watch.table.name} should not be null?`;
  return [
    { kind: "question", name: "field", question, choices: watch.table.columns.map(({ name }) => name) },
  ];
}

function infer(item: Partial<Item>, task: Task): Partial<Item> {
  const share = shareOf(task.request);
  const monitor = item.monitor ?? (share !== undefined || item.threshold ? "null-rate" : "freshness");
  const subject = inferSubject(item, task, monitor === "null-rate");
  const seconds = secondsOf(task.request);
  const limit =
    monitor === "freshness"
      ? { period: item.period ?? (seconds ? periodInWords(seconds) : undefined) }
      : { threshold: item.threshold ?? (share === undefined ? undefined : `${rounded(share * 100)}%`) };
  return { ...subject, monitor, ...limit, table: item.table ?? mainTableOf(task, subject)?.name };
}

const tableName = z.string().regex(/^\w+(\.\w+)*$/, "give a table's name");

const parity: Action = {
  summary: "Watches that a new source gives the rows that the old one did.",
  checklist: z.object({
    entity: inputs.entity,
    source: inputs.source,
    baseline: tableName.optional().describe("Which table is it compared with?"),
  }),
  ...fromSteps(({ entity, field, source, baseline }, task) =>
    stepsOf({ entity, field, source, baseline }, task),
  ),
};

export default defineSubagent({
  name: "monitoring",
  summary: "Watches a table's freshness, a column's nulls, or old against new.",
  writes: ["monitoring"],
  knowledge: ["monitoring"],
  checklist: z.object({
    entity: inputs.entity.describe("Which table or entity is to be watched?"),
    monitor: z
      .enum(["freshness", "null-rate"])
      .describe("Is it to watch freshness, or a column's null rate?"),
    field: inputs.field.optional(),
    table: tableName.optional().describe("Which table is watched?"),
    period: z
      .string()
      .refine(secondsOf, "give a time such as 2 hours")
      .optional()
      .describe("How old may the newest row be?"),
    threshold: z
      .string()
      .refine((text) => shareOf(text) !== undefined, "give a share below 100%, such as 5%")
      .optional()
      .describe("What share of the rows may be null?"),
  }),
  infer,
  objections: (task) => task.items.flatMap((item) => objectionsTo(item, task)),
  ...fromSteps(stepsOf),
  troubleshooting: [
    {
      match: /parse error|could not parse expression/i,
      remedy: "Mend the PromQL. In YAML, quote an expression that starts with a brace.",
    },
    {
      match: /exp:[\s\S]*got:/,
      remedy:
        "A test must expect every label and annotation exactly, at a time after the rule's `for` has passed.",
    },
    {
      match: /no file match|no query gives|unknown metric/i,
      remedy: "Every rule needs a metric that is exported, and every test a rule file that exists.",
    },
  ],
  actions: { parity, mend: mending("monitoring") },
});
