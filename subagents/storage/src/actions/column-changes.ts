import { type Action, type Item, inputs, type Objection, type Task, z } from "@baton-orchestrator/sdk";
import { valueInput } from "@baton-orchestrator/sdk/toolkit";
import { actionOf } from "../alter/action-of.ts";
import { drop } from "../alter/drop.ts";
import { inPlace } from "../alter/in-place.ts";
import { makeRequired } from "../alter/make-required.ts";
import { toDropping, toRenaming, toRequiring, toRetyping } from "../alter/objections.ts";
import { rename } from "../alter/rename.ts";
import { retype } from "../alter/retype.ts";
import { deletesNoRows, keepsValues, oneHead } from "../guards.ts";

const column = { entity: inputs.entity, field: inputs.field };
const ofEachItem = (objections: (task: Task, item: Item) => Objection[]) => (task: Task) =>
  task.items.flatMap((item) => objections(task, item));

function isZone(timeZone: string): boolean {
  try {
    return /^[\w/+-]+$/.test(timeZone) && Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

const requiring = actionOf(makeRequired);

export const columnChanges: Record<string, Action> = {
  rename: {
    summary: "Renames a column in a new migration, with the views that show it.",
    checklist: z.object({ ...column, to: inputs.field.describe("What is the field's new name?") }),
    ...actionOf(rename),
    objections: ofEachItem(toRenaming),
    guards: [keepsValues, oneHead],
  },
  drop: {
    summary: "Drops a column in a new migration, with its indexes and its place in views.",
    checklist: z.object(column),
    ...actionOf(drop),
    objections: ofEachItem(toDropping),
    guards: [oneHead],
  },
  retype: {
    summary: "Converts a column's values to another type in a new migration.",
    checklist: z.object({
      ...column,
      type: inputs.type,
      size: z
        .string()
        .regex(/^\(?\d{1,5}( ?, ?\d{1,3})?\)?$/, "give a length, or a precision and scale such as 18,2")
        .optional()
        .describe("What is its length, or precision and scale?"),
      zone: z
        .string()
        .refine(isZone, "give a time zone such as UTC or Europe/Lisbon")
        .optional()
        .describe("Which time zone are the old values in?"),
    }),
    ...actionOf(retype),
    infer: ({ zone }, { request }) => ({
      zone: zone ?? request.match(/\bUTC\b|\b[A-Z]\w+(\/[A-Z][\w-]+)+/g)?.find(isZone),
    }),
    objections: ofEachItem(toRetyping),
    guards: [deletesNoRows, oneHead],
  },
  require: {
    summary:
      "Fills a column's NULLs with a default, if there is one, and then forbids them, in a new migration.",
    checklist: z.object({ ...column, value: valueInput.optional() }),
    discovery: [...requiring.discovery, (task) => inPlace(task, makeRequired).sites],
    propose: (task) => {
      const { edits, notes = [] } = requiring.propose(task);
      return { edits: [...edits, ...inPlace(task, makeRequired).edits], notes };
    },
    objections: ofEachItem(toRequiring),
    guards: [deletesNoRows, oneHead],
  },
};
