import { keyOf, type Migrated, type Task } from "@baton-orchestrator/sdk";
import { columnNamed, keyColumnsOf, stemOf, writtenNameOf } from "@baton-orchestrator/sdk/toolkit";
import { isOneExpression, unfenced } from "./expression.ts";
import { ask, doubtNames, type Question } from "./question.ts";
import { type Column, type Target, tablesBeside } from "./targets.ts";

const goesBy = (table: Migrated, word: string) => `_${stemOf(table.name)}`.endsWith(`_${stemOf(word)}`);

/** The SQL that reads another column of the row, or one of the single row that it refers to in another table. */
export function copied(task: Task, from: string, target: Target): string | Question {
  const { table, column, dialect } = target;
  const phrase = unfenced(from).replaceAll(/^(the|its|their)\s+|\s+(table|column|field)$/gi, "");
  if (/[(*/+|]/.test(phrase) && isOneExpression(phrase)) return doubtNames("from", phrase, target) ?? phrase;
  const [, owner, name = phrase] =
    /^(?:.*\.)?(\w+)(?:\.|'s?\s+)(\w+)$/.exec(phrase) ??
    /^(?=\w+ (?:in|of|on) (?:the )?(\w+)$)(\w+)/.exec(phrase) ??
    [];
  const own = owner === undefined || goesBy(table, owner) ? columnNamed(table, name) : undefined;
  if (own && own !== column) return writtenNameOf(own);

  const [found, ...others] = tablesBeside(task, target).flatMap((other) => {
    const source = goesBy(other, owner ?? name) && columnNamed(other, owner ? name : column.name);
    return source ? [{ other, source }] : [];
  });
  if (!found || others.length > 0)
    return ask(
      "from",
      `"${from}" is not one column of ${table.written} or of a table beside it. Which should be copied, as COLUMN or TABLE.COLUMN? A constant goes in value.`,
    );
  const { other, source } = found;

  // Only a primary key makes sure that a row has one match.
  const matches = keyColumnsOf(other).map((key) => {
    const [match, ...more] = holdersOf(key, other, table);
    return (
      match && more.length === 0 && `source.${writtenNameOf(key)} = ${table.written}.${writtenNameOf(match)}`
    );
  });
  if (matches.length === 0 || !matches.every(Boolean) || dialect === "clickhouse")
    return ask(
      "expression",
      `Which row of ${other.written} belongs to a row of ${table.written}? Give a subquery that finds its ${source.name}.`,
    );
  return `(SELECT source.${writtenNameOf(source)} FROM ${other.written} AS source WHERE ${matches.join(" AND ")})`;
}

/** The columns of a table that hold another's key: by a foreign key, or else by their name. */
function holdersOf(key: Column, other: Migrated, table: Migrated): Column[] {
  const referring = table.columns.filter(
    ({ declaration }) =>
      keyOf(/\breferences\s+(?:\S+\.)?([^\s(]+)/i.exec(declaration)?.[1] ?? "") === other.name,
  );
  if (referring.length > 0 && keyColumnsOf(other).length === 1) return referring;
  // Every table has an `id` of its own, but an archive shares its original's.
  const isShared = keyOf(key.name) !== "id" || stemOf(other.name).includes(stemOf(table.name));
  return table.columns.filter(({ name }) =>
    isShared
      ? keyOf(name) === keyOf(key.name)
      : keyOf(name).endsWith("_id") && goesBy(other, keyOf(name).slice(0, -3)),
  );
}
