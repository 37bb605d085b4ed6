import type { Item, Task } from "@baton-orchestrator/sdk";
import { columnNamed, constantOf, sqlLiteralOf, storedTypeOf } from "@baton-orchestrator/sdk/toolkit";
import { copied } from "./copied.ts";
import { isOneExpression, namesIn, unfenced } from "./expression.ts";
import { ask, doubtNames, type Question } from "./question.ts";
import type { Target } from "./targets.ts";

/** The SQL for the value that a NULL should get, or what must be asked first. */
export function fillOf(task: Task, item: Item, target: Target): string | Question {
  const { field, value, expression, from } = item;
  const computed = (sql: string) => doubtNames("expression", sql, target) ?? sql;
  if (expression) return computed(unfenced(expression));
  const copy = from ? copied(task, from, target) : undefined;
  if (typeof copy === "string") return copy;
  if (value === undefined)
    return (
      copy ??
      ask(
        "value",
        `Which value should ${field} get where it is NULL? To compute it, set expression to SQL; to copy it, set from to COLUMN or TABLE.COLUMN.`,
      )
    );

  // "With" is followed by a column or a formula as often as by a constant.
  const code = unfenced(value);
  const isQuoted = /^('.*'|".*")$/.test(code) && !code.includes("||");
  const elsewhere = /^[a-z_]\w*\.\w+$/i.test(code) && copied(task, code, target);
  if (typeof elsewhere === "string") return elsewhere;
  if (!isQuoted && !elsewhere && isCode(code, target)) return computed(code);

  const type = storedTypeOf(task, item, target);
  const constant = constantOf(value, type);
  if (!constant) return ask("value", `"${value}" is no ${type ?? "value"}. Which value should ${field} get?`);
  const isProse =
    constant.text !== "" && /^(the|an?|its|their|what\w*|some|real|correct|values?|data) /i.test(code);
  return isProse
    ? ask(
        "value",
        `Is "${value}" the very text to store? Then put it in quotes. Otherwise set expression to the SQL that computes ${field}.`,
      )
    : sqlLiteralOf(constant, target.dialect);
}

function isCode(text: string, { table }: Target): boolean {
  const reads = namesIn(text).some((name) => columnNamed(table, name)) && !/^\w+( \w+)+$/.test(text);
  return isOneExpression(text) && (reads || /^\w*\(.*\)$|^current_(date|timestamp)$|^case when /i.test(text));
}
