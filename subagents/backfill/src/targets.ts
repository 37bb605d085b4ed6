import {
  historiesOf,
  type Item,
  isRollback,
  type Migrated,
  replayDdl,
  type Task,
} from "@baton-orchestrator/sdk";
import { declaredColumnsOf, keyColumnsOf, storedColumnOf } from "@baton-orchestrator/sdk/toolkit";

export type Column = Migrated["columns"][number];

/** A stored column to fill. */
export interface Target {
  table: Migrated;
  column: Column;
  dialect: string | undefined;
}

/** The field's column in each table that stores the entity's rows. Models are built from those, and need no job. */
export function targetsOf(task: Task, item: Item): Target[] {
  const entity = task.entityOf(item);
  const migrated = (entity?.relations ?? []).flatMap((table) => {
    const column = storedColumnOf(table, item);
    const storesNothing =
      table.isView ||
      /\bengine\s*=?\s*(kafka|distributed|buffer|null|rabbitmq|nats)\b/i.test(table.definition);
    return column && !storesNothing && entity?.ownerOf(table.name) !== "rival" ? [{ table, column }] : [];
  });
  // A schema dump beside the migrations declares the same tables.
  return (migrated.length > 0 ? migrated : declaredColumnsOf(task, item)).map(({ table, column }) => ({
    table,
    column,
    dialect: task.factsOf(table.file.replace(/[^./]*$/, "sql")).traits.dialect,
  }));
}

/** The other tables of the same database. */
export function tablesBeside(task: Task, { table }: Target): Migrated[] {
  const files = historiesOf(task.files.list()).get(table.history) ?? [table.file];
  const scripts = files
    .filter((file) => file.endsWith(".sql") && !isRollback(file))
    .map((file) => ({ file, text: task.files.read(file) ?? "" }));
  return replayDdl(scripts)
    .filter(({ isView, written }) => !isView && written !== table.written)
    .map((other) => ({ ...other, history: table.history }));
}

export const allowsNull = ({ table, column, dialect }: Target): boolean =>
  dialect === "clickhouse"
    ? column.type.includes("Nullable(")
    : !column.required && !keyColumnsOf(table).includes(column);
