import { keyOf, type Task } from "@baton-orchestrator/sdk";
import { posix } from "@baton-orchestrator/sdk/toolkit";
import { type History, handedOff, type Migration, Obstacle, textLike, written } from "../migration.ts";
import { type App, readApp } from "./django-history.ts";
import { type Model, modelsOf, type Need, needing, undeclared } from "./models.ts";
import { callLines, type Pen, Portable } from "./portable.ts";
import { callOf, codeOf, quoterOf } from "./source.ts";

/** A migration for each app whose models have a field that its history lacks. Undefined if no model is the entity's. */
export function planDjango(task: Task, histories: History[]): Migration[] | undefined {
  if (histories.length === 0) return undefined;
  const { apps, historyOf, fieldsOf } = appsOf(task, histories);

  // An abstract model, a proxy and the child of a concrete model have no column for the precedent either.
  const needs = task.items.flatMap((item) => {
    const stored = modelsOf(task, item).filter((model) => fieldsOf(model)?.has(model.precedent.name));
    return needing(task, item, stored, ({ name }) => name).map((model) => ({ model, item }));
  });
  if (needs.length === 0) return undefined;
  const open = needs.filter(
    ({ model }) =>
      !fieldsOf(model)?.has(model.field?.name ?? "") && !/^\s+managed\s*=\s*False/m.test(model.body),
  );
  return [...apps].flatMap(([history, app]) => {
    const own = open.filter(({ model }) => historyOf(model) === history);
    return own.length > 0 ? [migrationOf(task, history, app, own)] : [];
  });
}

/** Finds each model's app, and reads an app when it is first needed. */
export function appsOf(task: Task, histories: History[]) {
  const historyOf = ({ file }: Model) =>
    histories
      .filter(({ folder }) => file.startsWith(`${posix.dirname(folder)}/`))
      .sort((a, b) => b.folder.length - a.folder.length)[0];
  const apps = new Map<History, App>();
  const fieldsOf = (model: Model) => {
    const history = historyOf(model);
    if (history && !apps.has(history)) apps.set(history, readApp(task, history));
    return history && apps.get(history)?.models.get(model.name.toLowerCase());
  };
  return { apps, historyOf, fieldsOf };
}

function migrationOf(task: Task, history: History, app: App, needs: Need[]): Migration {
  const fragments = needs.map(({ model, item }) => `${model.name.toLowerCase()}_${keyOf(item.field)}`);
  return nextInApp(task, history, app, needs, fragments, (need, { portable, quote, notes }) => [
    "        migrations.AddField(",
    `            model_name=${quote(need.model.name.toLowerCase())},`,
    `            name=${quote(need.model.field?.name ?? "")},`,
    `${fieldLines(task, need, portable, notes).join("\n")},`,
    "        ),",
  ]);
}

/** The migration after an app's one leaf, named by its `fragments`. `write` may throw an `Obstacle`. */
export function nextInApp(
  task: Task,
  { folder }: History,
  app: App,
  needs: Need[],
  fragments: string[],
  write: (need: Need, pen: Pen) => string[],
): Migration {
  const title = fragments.length > 2 ? `${fragments[0]}_and_more` : fragments.join("_");
  const name = `${String(app.lastNumber + 1).padStart(4, "0")}_${title}`;
  const file = `${folder}/${name}.py`;
  const [leaf = ""] = app.leaves;
  const what = `a new migration for ${[...new Set(needs.map(({ model }) => model.name))].join(", ")}`;
  if (app.leaves.length !== 1)
    return handedOff(
      file,
      `${what}; the app has ${app.leaves.length} leaves (${app.leaves.join(", ")}), so merge them first: manage.py makemigrations --merge`,
    );

  const latest = task.files.read(`${folder}/${leaf}.py`) ?? "";
  const quote = quoterOf(codeOf(latest));
  const portable = new Portable(task, file);
  const notes: string[] = [];
  try {
    const operations = needs.flatMap((need) => write(need, { portable, quote, notes }));
    const usesModels = operations.some((line) => /\bmodels\./.test(line));
    const text = textLike(latest, [
      ...[...portable.imports, `from django.db import migrations${usesModels ? ", models" : ""}`].sort(
        byModule,
      ),
      "",
      "",
      "class Migration(migrations.Migration):",
      "    dependencies = [",
      `        (${quote(app.label)}, ${quote(leaf)}),`,
      "    ]",
      "",
      "    operations = [",
      ...operations,
      "    ]",
    ]);
    const migration = written(file, text, `${what}, after ${leaf}`, notes);
    const pointer = `${folder}/max_migration.txt`;
    const before = task.files.read(pointer);
    if (before?.includes(leaf))
      migration.edits.push({ file: pointer, before, after: before.replace(leaf, name) });
    return migration;
  } catch (error) {
    if (error instanceof Obstacle) return handedOff(file, `${what}, after ${leaf}; ${error.message}`);
    throw error;
  }
}

const byModule = (a: string, b: string) =>
  Number(a.startsWith("from")) - Number(b.startsWith("from")) ||
  Number(a.startsWith("from .")) - Number(b.startsWith("from .")) ||
  a.localeCompare(b);

function fieldLines(task: Task, need: Need, portable: Portable, notes: string[]): string[] {
  const { field } = need.model;
  if (!field) throw new Obstacle(undeclared(task, need));
  if (/^[\w.]*(ForeignKey|OneToOneField|ManyToManyField)\(/.test(field.value))
    throw new Obstacle(
      `${field.name} is a relation, so run manage.py makemigrations to find what it depends on`,
    );
  const call = callOf(portable.of(field.value, field, (path) => /^django\.db\.(models\..*)/.exec(path)?.[1]));
  if (!call) throw new Obstacle(`${field.name} is not declared by one call of a field's class`);

  const { callee, positional, keywords } = call;
  const is = (keyword: string) => keywords.get(keyword) === "True";
  const fillsOldRows =
    is("null") ||
    is("auto_now") ||
    is("auto_now_add") ||
    keywords.has("default") ||
    keywords.has("db_default") ||
    (is("blank") && /(Char|Text|Slug|Email|URL|File|Image|Binary)Field$/.test(callee));
  if (!fillsOldRows) {
    keywords.set("null", "True");
    notes.push(
      `Old rows have no ${field.name}, so its column is nullable. Give it null=True in ${field.file} too.`,
    );
  }
  if (task.askedOf(need.item).indexed && !is("db_index") && !is("unique"))
    notes.push(
      `No index was made on ${field.name}, since ${field.file} declares none. Add db_index=True in both.`,
    );
  const parts = [...positional, ...Array.from(keywords, ([key, value]) => `${key}=${value}`)];
  return callLines(`field=${callee}`, parts, " ".repeat(12));
}
