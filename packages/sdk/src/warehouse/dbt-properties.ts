import { keyOf, type Role } from "@baton-orchestrator/precedent";
import { z } from "zod";
import { filesFor } from "../steps.ts";
import type { Task } from "../task.ts";
import { addToYaml, yamlAs } from "../yaml-data.ts";
import type { Table } from "./read-tables.ts";

const described = z.looseObject({
  name: z.string(),
  description: z.string().nullish(),
  tests: z.array(z.unknown()).nullish(),
  data_tests: z.array(z.unknown()).nullish(),
});
const model = described.extend({ columns: z.array(described).nullish() });
const properties = z.object({ models: z.array(model) });

function locate(text: string | undefined, name: string) {
  const models = yamlAs(text, properties)?.models;
  const index = models?.findIndex((each) => keyOf(each.name) === name) ?? -1;
  return models && { index, entry: models[index] };
}

/** The properties file that has a dbt model's entry, or else the nearest that could, and whether a role may write it. */
export function dbtEntryOf(task: Task, table: Table, role: Role) {
  const shared = (file: string) => [...file].findIndex((char, index) => char !== table.file[index]);
  const candidates = task.files
    .search(
      "^.?models:",
      task.files.list().filter((file) => /\.ya?ml$/.test(file)),
    )
    .flatMap((file) => {
      const found = locate(task.files.read(file), table.name);
      return found ? [{ file, entry: found.entry, isWritable: filesFor(task, role).includes(file) }] : [];
    })
    .sort((a, b) => Number(b.isWritable) - Number(a.isWritable) || shared(b.file) - shared(a.file));
  return candidates.find(({ entry }) => entry) ?? candidates[0];
}

/** Gives a model's column more properties, or the model itself if `column` is undefined. A list grows; missing entries are made. */
export function setDbtColumn(
  text: string,
  table: Table,
  column: string | undefined,
  added: Record<string, unknown>,
) {
  const { index = -1, entry } = locate(text, table.name) ?? {};
  const columns = [{ name: column, ...added }];
  if (!entry)
    return addToYaml(text, ["models"], [{ name: table.written, ...(column ? { columns } : added) }]);
  if (column === undefined) return addToYaml(text, ["models", index], added);
  const at = entry.columns?.findIndex(({ name }) => keyOf(name) === keyOf(column)) ?? -1;
  const path = ["models", index, "columns"];
  if (at < 0) return addToYaml(text, path, columns);
  return Object.entries(added).reduce<string | undefined>(
    (result, [key, value]) =>
      result &&
      (Array.isArray(value)
        ? addToYaml(result, [...path, at, key], value)
        : addToYaml(result, [...path, at], { [key]: value })),
    text,
  );
}
