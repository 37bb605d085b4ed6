import { type Entity, type Facts, type Item, keyOf, type Migrated, type Task } from "@baton-orchestrator/sdk";
import { camelOf } from "@baton-orchestrator/sdk/toolkit";
import { typeFor } from "./column-type.ts";
import { prismaColumnOf } from "./prisma.ts";

export type Column = Migrated["columns"][number];

/** A column that a table lacks. */
export interface Addition {
  table: Migrated;
  item: Item;
  name: string;
  /** The name with any quotes that it needs. */
  written: string;
  /** The type, and the clauses that the table's other columns have. */
  definition: string;
  /** The precedent's column, and its name with the table's quotes. */
  model: { name: string; written: string } | undefined;
  notes: string[];
}

/** The column that a table needs for a field, or undefined if it has one. */
export function additionTo(
  table: Migrated,
  item: Item,
  entity: Entity,
  facts: Facts,
  task: Task,
): Addition | undefined {
  const precedent = entity.precedent.key;
  const model =
    table.columns.find(({ name }) => keyOf(name) === precedent) ??
    table.columns.find(({ name }) => keyOf(name).endsWith(`_${precedent}`));
  const key = (model ? keyOf(model.name).slice(0, -precedent.length) : "") + keyOf(item.field);
  const declared = prismaColumnOf(task, table, item, facts);
  const names = table.columns.map((column) => column.name);
  const name = declared?.name ?? spelledLike(names, key);
  if (names.some((each) => keyOf(each) === keyOf(name))) return undefined;

  const quote = (text: string) => {
    const usual = ['""', "``", "[]"].find(([open = ""]) =>
      (model ?? table.columns[0])?.declaration.startsWith(open),
    );
    const [open = "", close = open] = usual ?? (isReserved(text) ? (facts.quote ?? '"') : "");
    return open + text + close;
  };
  const isReserved = (text: string) => facts.reserved.includes(text.toLowerCase());
  const { type, notes } = typeFor({
    table,
    item,
    entity,
    facts,
    model,
    key,
    asked: task.askedOf(item),
    declared,
  });
  if (isReserved(name))
    notes.push(`${name} is a reserved word in ${facts.traits.dialect}; every query must quote it.`);
  return {
    table,
    item,
    name,
    written: quote(name),
    definition: [type, ...clausesOf(table, item)].join(" "),
    model: model && { name: model.name, written: quote(model.name) },
    notes,
  };
}

export function spelledLike(names: string[], key: string): string {
  if (names.every((name) => !/[a-z]/.test(name))) return key.toUpperCase();
  if (!names.some((name) => /[a-z][A-Z]/.test(name))) return key;
  const camel = camelOf(key);
  return names.every((name) => /^[A-Z]/.test(name)) ? camel.charAt(0).toUpperCase() + camel.slice(1) : camel;
}

/** What nearly every column of the table says after its type. Defaults and constraints are each column's own. */
function clausesOf({ columns }: Migrated, item: Item): string[] {
  const usual = (clause: RegExp, among = columns) => {
    const found = among.flatMap(({ declaration }) => clause.exec(declaration)?.[0] ?? []);
    const count = (text: string) => found.filter((each) => each === text).length;
    return found.length >= among.length * 0.7 ? found.toSorted((a, b) => count(b) - count(a))[0] : undefined;
  };
  const nullable = usual(
    /(?<!default\s+)\bnull\b/i,
    columns.filter(({ required }) => !required),
  );
  const comment = usual(/\bcomment(?=\s+')/i);
  const options = usual(/\boptions\s*\(\s*description\s*=\s*/i);
  // Delta, Gorilla and their like suit one kind of data. Only the general compression carries over.
  const codec = usual(/\bcodec\s*\((?:[^()]|\([^()]*\))*\)/i)?.replace(/(?<=\().*,\s*/s, "");
  return [
    nullable,
    comment && `${comment} ${descriptionOf(item)}`,
    options && `${options}${descriptionOf(item)})`,
    codec && /zstd|lz4/i.test(codec) ? codec : undefined,
  ].filter((clause) => clause !== undefined);
}

/** The field's description as a string literal. */
export function descriptionOf({ description, field }: Item): string {
  const words = keyOf(field).replaceAll("_", " ");
  // Dialects disagree on escapes, and some tools split a script at every semicolon.
  const text = (description ?? words.charAt(0).toUpperCase() + words.slice(1))
    .replaceAll("'", "’")
    .replaceAll("\\", "/")
    .replaceAll(";", ",")
    .replaceAll(/\s+/g, " ");
  return `'${text}'`;
}
