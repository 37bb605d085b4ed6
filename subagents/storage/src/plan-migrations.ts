import {
  type Edit,
  historiesOf,
  isMigration,
  isRollback,
  keyOf,
  type Migrated,
  replayDdl,
  type Site,
  type Task,
} from "@baton-orchestrator/sdk";
import { columnFor } from "./columns.ts";
import { nextName } from "./next-name.ts";
import { frame } from "./script.ts";

export interface Migration {
  site: Site;
  /** None when the history is written in code, which needs a model or a person. */
  edits: Edit[];
  notes: string[];
}

/** One new migration for each history that has a table or view without the fields. */
export function planMigrations(task: Task): Migration[] {
  const histories = historiesOf(task.files.list().filter((file) => task.placeOf(file)?.role === "storage"));
  const withTwins = new Map(
    task.twins().edits.flatMap(({ file, after }) => (isMigration(file) && after ? [[file, after]] : [])),
  );
  return [...histories].flatMap(([history, files]) => {
    const scripts = files.filter((file) => file.endsWith(".sql") && !isRollback(file));
    return scripts.length > 0 ? planSql(task, history, scripts, withTwins) : planCode(task, history, files);
  });
}

function planSql(
  task: Task,
  history: string,
  scripts: string[],
  withTwins: Map<string, string>,
): Migration[] {
  const latest = scripts.at(-1) ?? "";
  const facts = task.factsOf(latest);
  const latestText = task.files.read(latest) ?? "";
  const sql = (keywords: string) =>
    /\b(ALTER|CREATE) /.test(latestText) ? keywords.toUpperCase() : keywords;

  const relations = new Map<string, Migrated>();
  const additions = task.items.flatMap((item) => {
    const entity = task.entityOf(item);
    return (entity?.relations ?? []).flatMap((table) => {
      if (table.history !== history) return [];
      relations.set(table.name, table);
      const column = entity && !table.isView && columnFor(table, item, entity, facts, task.request);
      return column ? [{ table, column }] : [];
    });
  });

  // Outside SQLite, `select *` in a view means the columns of the day that it was created.
  const starsGoStale = additions.length > 0 && facts.traits.dialect !== "sqlite";
  const views = replayDdl(
    scripts.map((file) => ({ file, text: withTwins.get(file) ?? task.files.read(file) ?? "" })),
  ).flatMap((view) => {
    const old = relations.get(view.name);
    const stale =
      old?.isView &&
      (old.definition !== view.definition || (starsGoStale && /select\s+(\w+\.)?\*/i.test(old.definition)));
    return stale ? [{ old, view }] : [];
  });
  if (additions.length + views.length === 0) return [];

  const alter = ({ written, definition }: Migrated) =>
    `${sql("alter table")} ${written}${/\s+on cluster \S+/i.exec(definition)?.[0] ?? ""}`;
  const drops = views.toReversed().map(({ view }) => {
    const kind = /^create\s+materialized/i.test(view.definition) ? "materialized view" : "view";
    return `${sql(`drop ${kind} if exists`)} ${view.written};`;
  });
  const up = [
    ...additions.map(
      ({ table, column }) => `${alter(table)} ${sql("add column")} ${column.name} ${column.type};`,
    ),
    ...drops,
    ...views.map(({ view }) => `${view.definition};`),
  ];
  const down = [
    ...drops,
    ...additions
      .toReversed()
      .map(({ table, column }) => `${alter(table)} ${sql("drop column")} ${column.name};`),
    ...views.map(({ old }) => `${old.definition};`),
  ];

  const nameOf = (file: string) => file.slice(history.length + 1);
  const next = nextName(scripts.map(nameOf), titleOf(task), task.startedAt);
  if (!next) return [];
  const file = `${history}/${next.name}`;
  const edits: Edit[] = [
    { file, before: null, after: frame({ name: nameOf(latest), text: latestText }, next, up, down) },
  ];
  if (/[._/]up\.sql$/.test(file)) {
    const rollback = `${down.join("\n")}\n`.replaceAll(/\r?\n/g, latestText.includes("\r\n") ? "\r\n" : "\n");
    edits.push({ file: file.replace(/up\.sql$/, "down.sql"), before: null, after: rollback });
  }
  edits.push(...listedAfter(task, latest, file));
  const names = [
    ...new Set([...additions.map(({ table }) => table.name), ...views.map(({ view }) => view.name)]),
  ];
  const reason = `a new migration for ${names.join(", ")}, after ${nameOf(latest)}`;
  const site: Site = { file, line: 1, action: "create", reason, suggestion: edits[0]?.after ?? undefined };
  return [{ site, edits, notes: additions.flatMap(({ column }) => column.note ?? []) }];
}

/** Some tools run only the migrations that an index file lists. */
function listedAfter(task: Task, latest: string, next: string): Edit[] {
  const [old = "", name = ""] = [latest, next].map((file) => file.replace(/.*\/(?=[^/]*\d)/, ""));
  const indexes = task.files
    .search(old.replaceAll(".", "[.]"))
    .filter((file) => task.placeOf(file)?.role === "storage" && !isMigration(file));
  return indexes.flatMap((file) => {
    const before = task.files.read(file) ?? "";
    const lines = before.split(/(?<=\n)/);
    const index = lines.findLastIndex((line) => line.includes(old));
    const line = lines[index] ?? "";
    const twin =
      (line.endsWith("\n") ? "" : before.includes("\r\n") ? "\r\n" : "\n") + line.split(old).join(name);
    return index < 0 ? [] : [{ file, before, after: lines.toSpliced(index + 1, 0, twin).join("") }];
  });
}

/** Migrations written in code are found, and left to whoever can run their tool. */
function planCode(task: Task, history: string, files: string[]): Migration[] {
  const mentions = (key: string) => (file: string) =>
    `_${keyOf(task.files.read(file) ?? "")}_`.includes(`_${key}_`);
  return task.items.flatMap((item) => {
    const precedent = task.entityOf(item)?.precedent.key;
    const model = precedent && files.findLast(mentions(precedent));
    if (!model || files.some(mentions(keyOf(item.field)))) return [];
    const reason = `a new migration in ${history} that adds ${item.field}, as this one has ${precedent}; do not edit this one`;
    return [{ site: { file: model, line: 1, action: "create", reason }, edits: [], notes: [] }];
  });
}

function titleOf({ items }: Task): string[] {
  const words = (names: string[]) => [...new Set(names.map(keyOf))].join("_and_").split("_");
  return [
    "add",
    ...words(items.map(({ field }) => field)),
    "to",
    ...words(items.map(({ entity }) => entity)),
  ];
}
