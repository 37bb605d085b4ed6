import { readFieldSpecs } from "@baton-orchestrator/precedent/entities";
import { z } from "zod";
import type { Action, Proposal } from "./define-subagent.ts";
import { inputs } from "./inputs.ts";
import type { Site, Task } from "./task.ts";

const name = z
  .string()
  .max(128)
  .regex(/^[A-Za-z][\w .:-]*$/, "use ASCII letters, digits and underscores, starting with a letter")
  .refine((text) => !/^(it|them|this|that|an?|the|new)$/i.test(text), "that is no name");

/** The inputs of the actions on a whole entity or event. */
export const entityInputs = {
  created: z.object({
    entity: name.describe("What is it called?"),
    kind: z.enum(["entity", "event"]).optional().describe("Is it an entity or an event?"),
    fields: z
      .string()
      .refine((text) => readFieldSpecs(text) !== undefined, "write them as: id (string), amount (bigint)")
      .describe("Which fields does it have? Write them as: id (string), amount (bigint)"),
    like: name.optional().describe("Which existing one should it be like?"),
    key: inputs.field.optional(),
    source: inputs.source.optional(),
    description: z
      .string()
      .regex(/^[\p{L}\p{N}][\p{L}\p{N} ,.;()/%’-]{0,300}$/u, "use plain words, without quotes or colons")
      .optional()
      .describe("How should the docs describe it?"),
  }),
  allowed: z.object({
    entity: name.optional().describe("Which table or entity has it?"),
    field: inputs.field.describe("Which field, or which enum, gains the value?"),
    value: z
      .string()
      .max(128)
      .regex(/^[A-Za-z0-9][\w .-]*$/, "use ASCII letters, digits, underscores and hyphens")
      .describe("What is the new value?"),
  }),
  retired: z.object({ entity: name.describe("Which event is retired?") }),
};

/** An action whose sites and edits come from one plan, which is made once for a task. */
export function plannedAction(
  parts: Omit<Action, "discovery" | "propose">,
  ...plans: ((task: Task) => Proposal & { sites: Site[] })[]
): Action {
  const known = new WeakMap<Task, (Proposal & { sites: Site[] })[]>();
  const planned = (task: Task) => {
    const results = known.get(task) ?? plans.map((plan) => plan(task));
    known.set(task, results);
    return results;
  };
  return {
    ...parts,
    discovery: [(task) => planned(task).flatMap(({ sites }) => sites)],
    propose: (task) => ({
      edits: planned(task).flatMap(({ edits }) => edits),
      notes: planned(task).flatMap(({ notes = [] }) => notes),
      result: Object.assign({}, ...planned(task).map(({ result }) => result)),
    }),
  };
}
