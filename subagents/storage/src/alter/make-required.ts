import {
  constantOf,
  keyColumnsOf,
  sqlLiteralOf,
  storedTypeOf,
  writtenNameOf,
} from "@baton-orchestrator/sdk/toolkit";
import { Obstacle } from "../migration.ts";
import { behind, holdsNoRows } from "../sql/clickhouse.ts";
import type { Alteration, Target } from "./alteration.ts";
import { rebuild } from "./rebuild.ts";
import { restatable } from "./retype.ts";
import {
  alterTable,
  clausesOf,
  defaultOf,
  redeclared,
  withoutDefault,
  withoutIndexes,
} from "./table-facts.ts";

function isRequired({ table, column, facts }: Target): boolean {
  if (facts.traits.dialect === "clickhouse") return !column.type.includes("Nullable(");
  return column.required || keyColumnsOf(table).includes(column);
}

/** The request's value as a literal of the column's type. */
function literalFor(target: Target): string | undefined {
  const { task, item, facts } = target;
  const constant =
    item.value === undefined ? undefined : constantOf(item.value, storedTypeOf(task, item, target));
  return constant && sqlLiteralOf(constant, facts.traits.dialect);
}

function declare(target: Target): string {
  const { task, item, table, column, facts, style } = target;
  // A table that another entity's rows reach too has none of this field for them. A queue must take what it is sent.
  const isOwn = task.base.entityOf(item)?.ownerOf(table.name) !== "rival" && !holdsNoRows(table);
  if (isRequired(target) || !isOwn) return column.declaration;
  const literal = literalFor(target);
  const clauses = literal
    ? `${withoutDefault(clausesOf(column))} ${style.sql("default")} ${literal}`
    : clausesOf(column);
  if (facts.traits.dialect === "clickhouse")
    return redeclared(column, column.type.replace(/Nullable\((.*?\)?)\)(?=\)?$)/, "$1"), clauses);
  return redeclared(
    column,
    column.type,
    ` ${style.sql("not null")}${clauses.replace(/^(\s+default)?\s+null\b/i, "")}`,
  );
}

export const makeRequired: Alteration = {
  verb: "require",
  title: ({ entity, field }) => ["require", field, "in", entity],
  describe: ({ field, value }) =>
    `${value === undefined ? "" : `put ${value} where ${field} is NULL, then `}make ${field} NOT NULL, and delete no row`,
  declare,

  statements(target) {
    const { table, column, facts, style } = target;
    const { sql } = style;
    const { dialect } = facts.traits;
    const name = writtenNameOf(column);
    const literal = literalFor(target);
    const notes = [
      literal
        ? `The migration puts ${literal} where ${table.written}.${column.name} is NULL, in one statement. Backfill a large table first.`
        : `The migration fails, and changes nothing, if ${table.written}.${column.name} holds a NULL. Backfill it first, or give a default value.`,
    ];
    const isNull = `${sql("where")} ${name} ${sql("is null")}`;
    const fill = literal
      ? [`${sql("update")} ${table.written} ${sql("set")} ${name} = ${literal} ${isNull}`]
      : [];
    const modify = (declaration: string) =>
      `${alterTable(target, "modify column")} ${restatable(declaration)}`;

    switch (dialect) {
      case "hive":
        throw new Obstacle("its tables do not check the files that they are made of");
      case "sqlite":
        return {
          up: rebuild(target, declare(target), literal && `${sql("coalesce")}(${name}, ${literal})`),
          down: rebuild(target, column.declaration),
          notes,
        };
      case "mysql": {
        // Outside strict mode, each NULL would become 0 or '' with only a warning.
        const strict = `${sql("set session")} sql_mode = CONCAT(@@sql_mode, ',STRICT_ALL_TABLES')`;
        return { up: [...fill, strict, modify(declare(target))], down: [modify(column.declaration)], notes };
      }
      case "clickhouse":
        if (!literal) throw new Obstacle("ClickHouse needs a default value to put in place of each NULL");
        return {
          up: [
            ...(behind(table)
              ? []
              : [
                  `${alterTable(target, "update")} ${name} = ${literal} ${isNull} ${sql("settings")} mutations_sync = 2`,
                ]),
            modify(declare(target)),
          ],
          down: [modify(column.declaration)],
          notes,
        };
    }
    const alter = (keywords: string) => `${alterTable(target, "alter column")} ${name} ${sql(keywords)}`;
    const old = defaultOf(column);
    // Snowflake gives an existing column no default.
    const setsDefault = literal !== undefined && dialect !== "snowflake";
    return withoutIndexes(target, {
      up: [...fill, ...(setsDefault ? [`${alter("set default")} ${literal}`] : []), alter("set not null")],
      down: [
        alter("drop not null"),
        ...(setsDefault ? [old ? `${alter("set default")} ${old}` : alter("drop default")] : []),
      ],
      notes,
    });
  },
};
