import { keyOf, type Task, z } from "@baton-orchestrator/sdk";
import { dbtEntryOf, type Step, setDbtColumn } from "@baton-orchestrator/sdk/toolkit";
import { fromOf, quotedIn, sqlTestFile } from "../suite/sql-tests.ts";
import { type Rule, wordsOf } from "./rule.ts";

const genericTests = {
  "not-null": "not_null",
  unique: "unique",
  "accepted-values": "accepted_values",
  relationship: "relationships",
  range: "dbt_utils.accepted_range",
};
const settings = z.looseObject({ arguments: z.record(z.string(), z.unknown()).optional() });

function argumentsOf({ check, values, min, max, parent }: Rule): Record<string, unknown> | undefined {
  if (check === "accepted-values") return { values, ...(typeof values[0] === "number" && { quote: false }) };
  if (check === "relationship") return { to: `ref('${parent?.table.written}')`, field: parent?.column.name };
  if (check !== "range") return undefined;
  return { min_value: min?.value, max_value: max?.value, ...((min ?? max)?.strict && { inclusive: false }) };
}

/** The properties file in which a model's column already has the rule. */
export function findDbtTest(rule: Rule, task: Task): string | undefined {
  const { file, entry } = (rule.table.isDbt && dbtEntryOf(task, rule.table, "tests")) || {};
  const column = entry?.columns?.find(({ name }) => keyOf(name) === keyOf(rule.column.name));
  const same = (a: unknown, b: unknown) =>
    [a].flat().sort().join().replaceAll('"', "'") === [b].flat().sort().join();
  const isRule = (test: unknown) => {
    const [name, given] = typeof test === "string" ? [test] : (Object.entries(test ?? {})[0] ?? []);
    const own = settings.safeParse(given).data;
    const wanted = Object.entries(argumentsOf(rule) ?? {});
    return (
      name === genericTests[rule.check] &&
      wanted.every(([key, value]) => key === "quote" || same((own?.arguments ?? own)?.[key], value))
    );
  };
  return (column?.data_tests ?? column?.tests)?.some(isRule) ? file : undefined;
}

/** A generic test on the model's column, where dbt has one for the rule and the tests may write there. */
export function planDbtTest(rule: Rule, task: Task): Step | undefined {
  const { check, table, column, values, min, max, parent } = rule;
  const found = table.isDbt ? dbtEntryOf(task, table, "tests") : undefined;
  const packages = task.files.list().filter((file) => /\/(packages|dependencies)\.yml$/.test(file));
  const fits =
    check === "range"
      ? task.files.search("dbt.utils", packages).length > 0 && (!min || !max || min.strict === max.strict)
      : // dbt puts a value between quotes as it stands.
        !/['\\{]/.test(values.join()) && parent?.table.isDbt !== false;
  if (!found?.isWritable || !fits) return undefined;

  const text = task.files.read(found.file) ?? "";
  const own = found.entry?.columns?.find(({ name }) => keyOf(name) === keyOf(column.name));
  const key =
    own?.tests || (!own?.data_tests && !/\bdata_tests:/.test(text) && /\btests:/.test(text))
      ? "tests"
      : "data_tests";
  const given = argumentsOf(rule);
  // dbt before 1.10.5 does not know `arguments`, and later ones still take a test without it.
  const nests =
    task.files.search(
      "^ +arguments:",
      task.files.list().filter((file) => /\.ya?ml$/.test(file)),
    ).length > 0;
  const test = given ? { [genericTests[check]]: nests ? { arguments: given } : given } : genericTests[check];
  const after = setDbtColumn(text, table, column.name, { [key]: [test] });
  return after ? { file: found.file, reason: `needs a test that ${wordsOf(rule)}`, after } : undefined;
}

const sqlFileOf = (rule: Rule, task: Task): string | undefined =>
  sqlTestFile(rule.table, keyOf(wordsOf(rule)), task);

/** A query for the rows that break the rule. */
export function planSqlTest(rule: Rule, task: Task): Step | undefined {
  const { check, table, values, min, max, parent } = rule;
  const file = sqlFileOf(rule, task);
  if (!file) return undefined;
  const column = quotedIn(table, rule.column.name, task);
  const literal = (value: string | number) =>
    typeof value === "number" ? value : `'${value.replaceAll("'", "''")}'`;
  const outside = [
    min && `${column} ${min.strict ? "<=" : "<"} ${min.value}`,
    max && `${column} ${max.strict ? ">=" : ">"} ${max.value}`,
  ];
  const key = parent && quotedIn(parent.table, parent.column.name, task);
  const conditions = {
    "not-null": `${column} is null`,
    unique: `${column} is not null\ngroup by ${column}\nhaving count(*) > 1`,
    "accepted-values": `${column} not in (${values.map(literal).join(", ")})`,
    range: outside.filter(Boolean).join(" or "),
    // One NULL among the parent's keys would make NOT IN true of no row.
    relationship: `${column} not in (select ${key} from ${parent && fromOf(parent.table)} where ${key} is not null)\n  and ${column} is not null`,
  };
  const after = `-- Returns no row while ${wordsOf(rule)}.\nselect ${column}\nfrom ${fromOf(table)}\nwhere ${conditions[check]}\n`;
  const isTaken = task.files.read(file) !== undefined;
  return isTaken
    ? { file, reason: "must accept the request's values, and no others" }
    : { file, reason: `needs a test that ${wordsOf(rule)}`, after };
}
