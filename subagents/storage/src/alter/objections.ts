import { type Item, keyOf, type Objection, type Task } from "@baton-orchestrator/sdk";
import type { Target } from "./alteration.ts";
import { declaredTargets } from "./in-place.ts";
import { sqlHistoriesOf, targetsIn } from "./plan-scripts.ts";
import { newNameOf } from "./rename.ts";
import { isNumber, narrows } from "./sql-type.ts";
import { capacityOfKind, needsZone, retypingOf } from "./wanted-type.ts";

/** The field's column in every table of the entity, whether a migration or a schema file made it. */
function columnsOf(task: Task, item: Item): Target[] {
  return [
    ...sqlHistoriesOf(task).flatMap((history) => targetsIn(task, history, item)),
    ...declaredTargets(task, item),
  ];
}

const placeOf = ({ table, column }: Target) => `${table.written}.${column.name}`;

export function toRenaming(task: Task, item: Item): Objection[] {
  return columnsOf(task, item).flatMap((target): Objection[] => {
    const { table, column, facts } = target;
    const { name } = newNameOf(target);
    const { maxNameBytes = Number.POSITIVE_INFINITY, traits } = facts;
    const next = "Choose another name.";
    if (Buffer.byteLength(name) > maxNameBytes)
      return [
        {
          kind: "refusal",
          message: `${name} is longer than the ${maxNameBytes} bytes that ${traits.dialect} allows a name.`,
          next,
        },
      ];
    const isTaken = table.columns.some((other) => other !== column && keyOf(other.name) === keyOf(name));
    return isTaken
      ? [{ kind: "refusal", message: `${table.written} has a column ${name} already.`, next }]
      : [];
  });
}

export function toDropping(task: Task, item: Item): Objection[] {
  const places = columnsOf(task, item).map(placeOf).join(", ") || `${item.entity}.${item.field}`;
  return [
    {
      kind: "loss",
      message: `Dropping ${places} deletes its values, and a rollback does not bring them back.`,
    },
  ];
}

export function toRetyping(task: Task, item: Item): Objection[] {
  const changes = columnsOf(task, item).map((target) => ({ target, ...retypingOf(target) }));
  const questions = changes.flatMap(({ target, ...change }): Objection[] => {
    const { from, to, isSized } = change;
    const { dialect } = target.facts.traits;
    const hasFraction = from.kind !== "boolean" && !(isNumber(from) && from.scale === 0);
    if (
      to.kind === "decimal" &&
      to.scale !== undefined &&
      dialect !== "bigquery" &&
      hasFraction &&
      !isSized &&
      from.kind !== "decimal"
    )
      return [
        {
          kind: "question",
          name: "size",
          question: `Which precision and scale should ${item.field} have, such as 18,2? ${dialect ?? "The database"} rounds each value to the scale.`,
        },
      ];
    return needsZone(change) && !item.zone
      ? [
          {
            kind: "question",
            name: "zone",
            question: `In which time zone are the times of ${placeOf(target)} meant, such as UTC? Otherwise the server's zone would decide.`,
          },
        ]
      : [];
  });
  if (questions.length > 0) return questions.slice(0, 1);

  const old = task.entityOf(item)?.precedent.type;
  const narrowed = changes
    .filter(({ from, to }) => narrows(from, to))
    .map(({ target, type }) => `${placeOf(target)} from ${target.column.type} to ${type}`);
  // With no column to go by, a field of unknown type may hold anything.
  if (changes.length === 0 && old !== item.type && narrows(capacityOfKind(old), capacityOfKind(item.type)))
    narrowed.push(`${item.entity}.${item.field} from ${old ?? "its type"} to ${item.type}`);
  return narrowed.length > 0
    ? [
        {
          kind: "loss",
          message: `Changing ${narrowed.join(", and ")} can round, cut or reject stored values.`,
        },
      ]
    : [];
}

export function toRequiring(task: Task, item: Item): Objection[] {
  const column = columnsOf(task, item).find(
    ({ facts, column }) => facts.traits.dialect === "bigquery" && !column.required,
  );
  if (!column) return [];
  const message = `BigQuery cannot make ${placeOf(column)} REQUIRED, since the column exists.`;
  return [
    {
      kind: "refusal",
      message,
      next: `Ask for a check instead: Add a not-null check on ${item.entity}.${item.field}`,
    },
  ];
}
