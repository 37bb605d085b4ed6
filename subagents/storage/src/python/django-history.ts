import type { Task } from "@baton-orchestrator/sdk";
import { posix } from "@baton-orchestrator/sdk/toolkit";
import type { History } from "../migration.ts";
import { argumentOf, assignmentsOf, blocksOf, callsIn, codeOf, stringOf, stringsIn } from "./source.ts";

/** What the migrations of one Django app add up to. */
export interface App {
  label: string;
  /** The migrations that no other of the app depends on. */
  leaves: string[];
  /** The fields of each model, by its name in lower case. */
  models: Map<string, Set<string>>;
  lastNumber: number;
}

export function readApp(task: Task, { folder, files }: History): App {
  const home = posix.dirname(folder);
  const config = codeOf(task.files.read(`${home}/apps.py`));
  const label = /^\s+label\s*=\s*["'](\w+)/m.exec(config)?.[1] ?? posix.basename(home);
  const migrations = files
    .filter((file) => file.endsWith(".py"))
    .map((file) => {
      const code = codeOf(task.files.read(file));
      const own = assignmentsOf(
        blocksOf(code).find(({ head }) => /^class Migration\b/.test(head))?.body ?? [],
      );
      const namesIn = (list: string) =>
        stringsIn(own.get(list)?.value).filter((_, index, all) => all[index - 1] === label);
      return {
        name: posix.basename(file, ".py"),
        code,
        after: namesIn("dependencies"),
        replaces: namesIn("replaces"),
      };
    });

  const squashOf = (name: string) => migrations.find(({ replaces }) => replaces.includes(name))?.name ?? name;
  const live = migrations.filter(({ name }) => squashOf(name) === name);
  const parents = new Set(live.flatMap(({ after }) => after.map(squashOf)));
  const models = new Map<string, Set<string>>();
  for (const { code } of live) replay(code, models);
  // `0001_squashed_0004_x` counts as 4.
  const numbers = migrations.map(({ name }) => Number(/(?<=_squashed_)\d+/.exec(name) ?? /^\d+/.exec(name)));
  return {
    label,
    leaves: live.map(({ name }) => name).filter((name) => !parents.has(name)),
    models,
    lastNumber: Math.max(...numbers),
  };
}

function replay(code: string, models: App["models"]): void {
  for (const call of callsIn(code, /^((Create|Delete|Rename)Model|(Add|Remove|Rename)Field)$/)) {
    const text = (position: number, ...keywords: string[]) =>
      keywords.map((keyword) => stringOf(argumentOf(call, position, keyword))).find(Boolean) ?? "";
    const operation = call.callee.replace(/.*\./, "");
    const model = text(0, "model_name", "name", "old_name").toLowerCase();
    const fields = models.get(model);
    if (operation === "CreateModel") {
      const names = argumentOf(call, 1, "fields").matchAll(/\(\s*["'](\w+)["']\s*,\s*[\w.]+\(/g);
      models.set(model, new Set(Array.from(names, ([, name = ""]) => name)));
    }
    if (/^(Delete|Rename)Model/.test(operation)) models.delete(model);
    if (operation === "RenameModel" && fields) models.set(text(1, "new_name").toLowerCase(), fields);
    if (/^(Remove|Rename)Field/.test(operation)) fields?.delete(text(1, "name", "old_name"));
    if (operation === "RenameField") fields?.add(text(2, "new_name"));
    if (operation === "AddField") fields?.add(text(1, "name"));
  }
}
