import {
  type Action,
  type Entity,
  type Item,
  inputs,
  isMigration,
  keyOf,
  type Objection,
  type Site,
  type Task,
  z,
} from "@baton-orchestrator/sdk";
import { didYouMean, followsPrecedent } from "@baton-orchestrator/sdk/toolkit";
import { newColumns } from "./new-columns.ts";

/** The names that a table's entity may have: `rides`, and then `landing_rides`. */
const endingsOf = (table: string) =>
  table
    .split("_")
    .map((_, start, words) => words.slice(start).join("_"))
    .reverse();

/** The names of the files that declare a field. */
function declarersOf(field: string, task: Task): string[] {
  const files = task.files.search(keyOf(field).replaceAll("_", "[-_]?"));
  const names = files.flatMap((file) =>
    task.placeOf(file)?.role === "schema" ? (/([^/.]+)[^/]*$/.exec(file)?.[1] ?? []) : [],
  );
  return [...new Set(names)];
}

/** For each of an entity's tables, whether it has a field. */
const storedIn = ({ relations }: Entity, field: string) =>
  relations
    .filter(({ isView }) => !isView)
    .map(({ columns }) => columns.some(({ name }) => `_${keyOf(name)}`.endsWith(`_${keyOf(field)}`)));

function isInNoStage(item: Item, task: Task): boolean {
  const entity = task.entityOf(item);
  if (!entity || entity.fields.has(keyOf(item.field)) || entity.wasFilled) return false;
  return !storedIn(entity, item.field).includes(true) && task.lineageOf(item).columns.length === 0;
}

// The earlier stages' checklists ask for a type. Where they have nothing to write, any will do.
const anyType = "string";

function infer(item: Partial<Item>, task: Task): Partial<Item> {
  const { field } = item;
  const name = item.table ?? item.entity;
  if (!field) return {};
  const declaring = (entity: string) => task.entityOf({ entity, field })?.fields.get(keyOf(field));
  const isStage =
    task.stages.some((stage) => stage.name === name) || /^(marts?|warehouse|end)$/i.test(name ?? "");
  if (!name || (isStage && !task.wayTo(name, field))) {
    const [entity, ...others] = declarersOf(field, task).filter(declaring);
    return entity && others.length === 0 ? { entity, type: item.type ?? declaring(entity)?.type } : {};
  }
  const given = item.table && item.entity !== item.table ? item.entity : undefined;
  const way = task.wayTo(name, field, item.origin ?? given);
  if (!way) return !item.type && item.entity && isInNoStage(item as Item, task) ? { type: anyType } : {};
  const { table, from: origin, upstream, holders, type } = way;
  const ownerAmong = (tables: string[]) => [given ?? [], tables.flatMap(endingsOf)].flat().find(declaring);

  if (origin) {
    const sources = (task.wayTo(origin, field)?.holders ?? []).toReversed();
    // A model's own column belongs to no entity, and then no earlier stage has anything to follow.
    const entity = ownerAmong([...sources, origin]) ?? `${origin}.${field}`;
    return { table, entity, like: field, type: type ?? declaring(entity)?.type ?? item.type ?? anyType };
  }
  // It stops before the models, so its entity is one of those that the model is made from.
  const entity = holders.length === 0 ? ownerAmong(upstream.slice(1)) : undefined;
  if (!entity)
    return { table, entity: given ?? `${table}.${field}`, like: field, type: item.type ?? anyType };
  const isStated = item.like && new RegExp(`\\b${item.like}\\b`).test(task.request);
  const declared = declaring(entity)?.type ?? item.type;
  const like = isStated ? item.like : task.entityOf({ entity, field, type: declared })?.precedent.name;
  return { table, entity, like, type: declared };
}

const offerToAdd = ({ field, entity }: Item) =>
  `To add it, ask: Add ${field} (TYPE) to ${entity ?? "ENTITY"}`;

/** With no model named, the field must be in some stages and not in all. */
function objectionAlongStages(item: Item, task: Task): Objection | undefined {
  const { field, entity: name } = item;
  const entity = task.entityOf(item);
  if (!entity) return undefined;
  if (isInNoStage(item, task))
    return { kind: "refusal", message: `${field} of ${name} is in no stage.`, next: offerToAdd(item) };
  const { sites } = task.twins({ roles: ["schema", "generated", "population", "storage", "transform"] });
  const isLacking = ({ file, action }: Site) => action !== "review" && !isMigration(file);
  return storedIn(entity, field).includes(false) || sites.some(isLacking)
    ? undefined
    : {
        kind: "duplicate",
        message: `${field} of ${name} is already in every stage.`,
        next: `To take it to one more model, ask: Carry ${field} through to MODEL`,
      };
}

function objectionTo(item: Item, task: Task): Objection | undefined {
  const { table, field, entity, origin } = item;
  if (!table) return objectionAlongStages(item, task);
  const way = task.wayTo(table, field, origin ?? entity);
  if (!way)
    return {
      kind: "question",
      name: "table",
      question: `No SQL model is called ${table}. Which model should ${field} reach?`,
    };
  const { from, isThere, holders, known } = way;
  if (isThere)
    return {
      kind: "duplicate",
      message: `${field} is already in ${table}.`,
      next: "There is nothing to carry.",
    };
  if (from) return undefined;
  if (holders.length > 0)
    return {
      kind: "refusal",
      message: `${field} is in ${holders[0]}, but its rows are summed up on the way to ${table}, and one more column would change what a row means.`,
      next: `Say how to aggregate it, as in: Add the maximum of ${field} to ${table}`,
    };
  if (followsPrecedent(item)) {
    const isReached = task
      .newColumns()
      .gains.some((gain) => gain.table === table && gain.column === keyOf(field));
    const message = `${field} of ${entity} cannot reach ${table} without a change to what a row means.`;
    return isReached
      ? undefined
      : { kind: "refusal", message, next: "Name a model that has a row for each of the entity's." };
  }
  return {
    kind: "refusal",
    message: `Nothing that ${table} is made from has ${field}.${didYouMean(keyOf(field), known)}`,
    next: offerToAdd(item),
  };
}

export const carry: Action = {
  ...newColumns,
  summary: "Carries a column that stops partway on to a model, or to every model.",
  checklist: z.object({
    entity: inputs.entity,
    field: inputs.field,
    table: z.string().optional().describe("Which model must it reach?"),
    origin: z.string().optional().describe("Which model has it already?"),
  }),
  infer,
  objections: (task) => task.items.flatMap((item) => objectionTo(item, task) ?? []),
};
