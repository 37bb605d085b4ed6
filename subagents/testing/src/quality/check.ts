import { type Action, type Item, inputs, keyOf, type Objection, type Task, z } from "@baton-orchestrator/sdk";
import { doubtSubject, filesFor, fromSteps, newFileFor, type Step } from "@baton-orchestrator/sdk/toolkit";
import { blameData } from "../suite/blame-data.ts";
import { planRunnerTest } from "./in-runner.ts";
import { findDbtTest, planDbtTest, planSqlTest } from "./in-sql.ts";
import { bound, checks, inferRule, type Rule, ruleOf, valuesIn, wordsOf } from "./rule.ts";

/** The file that already has the check. Outside dbt's YAML, a test is known by its name. */
function findCheck(rule: Rule, task: Task): string | undefined {
  const letters = (text: string) => keyOf(text).replaceAll("_", "");
  const hasIt = (file: string, text = task.files.read(file) ?? "") =>
    letters(text).includes(letters(wordsOf(rule))) &&
    rule.values.every((value) => letters(text).includes(letters(`${value}`)));
  return (
    findDbtTest(rule, task) ??
    task.files.search(rule.column.name, filesFor(task, "tests")).find((file) => hasIt(file))
  );
}

function stepsOf(item: Item, task: Task): Step[] {
  const rule = ruleOf(item, task);
  if (!rule || findCheck(rule, task)) return [];
  const step = planDbtTest(rule, task) ?? planSqlTest(rule, task) ?? planRunnerTest(rule, item, task);
  if (step) return [step];
  const tests = filesFor(task, "tests").filter((file) => !task.samples.includes(file));
  const file =
    task.files.search(rule.table.name, tests)[0] ??
    tests.at(-1) ??
    newFileFor(task, "tests", `${rule.table.name}.sql`);
  return file ? [{ file, reason: `needs a test named "${wordsOf(rule)}"` }] : [];
}

export function refuseWithoutTests({ stages }: Task): Objection[] {
  if (stages.some(({ roles }) => roles.includes("tests"))) return [];
  const next = `Add one to the stages in baton.yaml, with the command that runs them under checks: - { name: tests, role: tests, repo: ${stages.at(-1)?.repo}, paths: ["tests/**"] }`;
  return [{ kind: "refusal", message: "No stage has the role tests, so a test has nowhere to go.", next }];
}

function objectionsTo(item: Item, task: Task): Objection[] {
  const rule = ruleOf(item, task);
  if (!rule) return doubtSubject(task, item);
  const { check, column, values, min, max, parent } = rule;
  const ask = (name: string, question: string): Objection[] => [{ kind: "question", name, question }];
  if (check === "accepted-values" && values.length === 0)
    return ask("values", `Which values may ${column.name} have? Put commas between them.`);
  if (check === "range" && !min && !max)
    return ask("min", `What is the least that ${column.name} may be? For the most, set max.`);
  if (min && max && min.value > max.value)
    return ask("max", `The most, ${max.value}, is below the least. What is the most?`);
  if (check === "relationship" && !parent)
    return ask("references", `Which TABLE.COLUMN must have every ${column.name}?`);
  const file = findCheck(rule, task);
  return file
    ? [
        {
          kind: "duplicate",
          message: `${file} already checks that ${wordsOf(rule)}.`,
          next: "There is nothing to add.",
        },
      ]
    : [];
}

export const check: Action = {
  summary: "Adds a data test: not null, unique, accepted values, a range or a relationship.",
  checklist: z.object({
    entity: inputs.entity.describe("Which table or entity is to be checked?"),
    field: inputs.field.describe("Which column is to be checked?"),
    check: z.enum(checks).describe("What must hold of it?"),
    table: z.string().optional().describe("In which table?"),
    // A template language would run what stands in double braces.
    values: z
      .string()
      .max(2000)
      .refine((text) => valuesIn(text).length > 0 && !/\{[{%#]|[\\\p{Cc}]/u.test(text), "give plain values")
      .optional()
      .describe("Which values are allowed?"),
    min: bound.optional().describe("What is the least value?"),
    max: bound.optional().describe("What is the greatest value?"),
    references: z
      .string()
      .regex(/^\w+(\.\w+)?$/, "give TABLE or TABLE.COLUMN")
      .optional()
      .describe("Which table or column does it refer to?"),
  }),
  infer: inferRule,
  objections: (task) => [
    ...refuseWithoutTests(task),
    ...task.items.flatMap((item) => objectionsTo(item, task)),
  ],
  ...fromSteps(stepsOf),
  judge: blameData(
    (task) =>
      `The sample data already breaks the rule that ${task.items
        .flatMap((item) => ruleOf(item, task) ?? [])
        .map(wordsOf)
        .join(" or that ")}`,
  ),
};
