import { type Column, originOf, type Table } from "@baton-orchestrator/sdk/toolkit";

// A longer expression is better read in its model.
const longestExpression = 80;

/** What a column's SQL says of it, each as a table cell. */
export function factsOf(column: Column) {
  const { type = "", isKey, required, expression, sources, declaration = "" } = column;
  const names = sources.map(({ table, name }) => `${table}.${name}`).join(" and ");
  const isShort = expression && expression.length <= longestExpression && !/\{[{%#]/.test(expression);
  const parent = /\breferences\s+([\w."]+)/i.exec(declaration)?.[1];
  const isKnown = required || (expression === undefined && originOf(column).declaration !== undefined);
  return {
    type,
    key: isKey ? "The key" : parent ? `Refers to ${parent}` : "",
    nullable: isKnown ? !required : undefined,
    source: isShort
      ? `Computed as ${expression}`
      : names && `${expression ? "Computed from" : "From"} ${names}`,
  };
}

/** A column's meaning, and then the facts that have no place of their own. */
export function describe(column: Column, meaning: string | undefined, placed: readonly string[]): string {
  const { type, key, nullable, source } = factsOf(column);
  const nulls = nullable === undefined || column.isKey ? "" : nullable ? "May be null" : "Never null";
  const facts = Object.entries({ type: type && `Type ${type}`, key, nullable: nulls, source });
  return [
    meaning ?? [],
    facts.flatMap(([fact, words]) => (words && !placed.includes(fact) ? `${words}.` : [])),
  ]
    .flat()
    .join(" ");
}

export function describeTable({ columns, parents, file }: Table): string {
  const key = columns.find(({ isKey }) => isKey);
  const from = [...new Set(parents.map(({ name }) => name))].join(" and ");
  const origin = from ? `Its rows come from ${from}.` : `Defined in ${file.replace(/^[^/]*\//, "")}.`;
  return key ? `One row for each ${key.name}. ${origin}` : origin;
}
