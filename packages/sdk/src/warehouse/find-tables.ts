import { keyOf, stemOf } from "@baton-orchestrator/precedent";
import type { Objection } from "../define-subagent.ts";
import { didYouMean } from "../host/usage-error.ts";
import type { Item, Task } from "../task.ts";
import { type Column, readTables, type Table } from "./read-tables.ts";

const layer = /^(raw|stg|staging|src|base|landing|clean|int|dim|fct|fact|mart|rpt|tbl)_|_(fact|dim|raw)$/g;

/** A table's name without the word for its layer: `fct_orders` gives `orders`. */
export const subjectOf = (name: string): string =>
  keyOf(name)
    .replaceAll(layer, "")
    .replace(/_facts$/, "s");

export const columnNamed = <Named extends { name: string }>(
  table: { columns: readonly Named[] } | undefined,
  name = "",
): Named | undefined => table?.columns.find((column) => keyOf(column.name) === keyOf(name));

/** The column that a column's value starts from, through copies and expressions of it alone. */
export function originOf(column: Column): Column {
  const [only, ...others] = column.sources;
  return only && others.length === 0 ? originOf(only) : column;
}

/** The tables that hold an entity's rows, in the order that data reaches them. A layer's own name gives that table alone. */
export function tablesOf(task: Task, name = ""): Table[] {
  const all = readTables(task);
  const exact = all.findLast((table) => stemOf(table.name) === stemOf(name));
  if (exact && subjectOf(name) !== keyOf(name)) return [exact];
  const named = all.filter((table) => stemOf(subjectOf(table.name)) === stemOf(name));
  const seeds =
    named.length > 0 ? named : all.filter((table) => stemOf(table.name).endsWith(`_${stemOf(name)}`));
  const family = new Set(seeds);
  for (const table of all) if (table.parents.some((parent) => family.has(parent))) family.add(table);
  return all.filter((table) => family.has(table));
}

/** The table that people mean by an entity's name: the last that holds its rows alone, and has the field. */
export function mainTableOf(task: Task, { entity, field, table }: Partial<Item>): Table | undefined {
  if (table) return readTables(task).findLast(({ name }) => name === keyOf(table));
  const family = tablesOf(task, entity).filter((each) => !field || columnNamed(each, field));
  const rankOf = (each: Table) =>
    Number(each.parents.length < 2) * 1e6 +
    (task.placeOf(each.file)?.order ?? 0) * 1e4 +
    Number(stemOf(subjectOf(each.name)) === stemOf(entity ?? "")) * 1e3 +
    each.columns.length;
  return family.toSorted((a, b) => rankOf(a) - rankOf(b)).at(-1);
}

/** The entity that an item means and, if it `needsField`, its field. What the item lacks or garbles is sought in the request. */
export function inferSubject(item: Partial<Item>, task: Task, needsField = false): Partial<Item> {
  const words = task.request.match(/[A-Za-z_]\w*/g) ?? [];
  const isEntity = (name: string) => tablesOf(task, name).length > 0;
  const [first = "", second] = item.entity?.split(".") ?? [];
  const stated = item.entity
    ? [item.entity, first, second ?? "", ...item.entity.split(/\s+/).reverse()]
    : words;
  const owners = readTables(task).filter((table) => !table.parents[0] && columnNamed(table, item.field));
  const entity =
    stated.find((name) => name !== item.field && isEntity(name)) ??
    (!item.entity && owners.length === 1 ? subjectOf(owners[0]?.name ?? "") : undefined);
  if (!entity) return {};
  const isColumn = (name = "") => tablesOf(task, entity).some((table) => columnNamed(table, name));
  const dotted = new RegExp(String.raw`\b${keyOf(entity)}\.(\w+)`, "i").exec(task.request)?.[1];
  const given = item.field ?? dotted;
  const candidates = given ? [given, ...given.split(/[\s.]+/)] : needsField ? words : [];
  return { entity, field: candidates.find((name) => name !== entity && isColumn(name)) ?? given };
}

/** Asks again when an item names no table, or no column of one. */
export function doubtSubject(task: Task, { entity, field, table }: Item): Objection[] {
  const family = table
    ? readTables(task).filter(({ name }) => name === keyOf(table))
    : tablesOf(task, entity);
  const ask = (name: string, lack: string, given: string, known: string[]): Objection[] => {
    const choices = [...new Set(known)];
    return [
      {
        kind: "question",
        name,
        question: `${lack}${didYouMean(given, choices)} Which do you mean?`,
        choices,
      },
    ];
  };
  const name = table ?? entity;
  if (family.length === 0) {
    const names = readTables(task).map((each) => each.name);
    return ask(table ? "table" : "entity", `No SQL defines a table for "${name}".`, name, names);
  }
  if (!field || family.some((each) => columnNamed(each, field))) return [];
  const columns = family.flatMap((each) => each.columns.map((column) => column.name));
  return ask("field", `${name} has no column "${field}".`, field, columns);
}
