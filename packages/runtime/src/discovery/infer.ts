import type { Item, Job, Question } from "@baton-orchestrator/core";
import { baseNameOf, keyOf, stemOf } from "@baton-orchestrator/precedent";
import type { Subagent } from "@baton-orchestrator/sdk";
import { didYouMean } from "@baton-orchestrator/sdk/host";
import type { WorkspaceView } from "../context.ts";
import { entitiesWith, hasPrecedent, resolveEntity } from "./resolve-entity.ts";

export interface Inference {
  item: Item;
  doubts: Question[];
}

/** Fills in the entity and its precedent, and then whatever each subagent can tell. */
export function infer(context: WorkspaceView, job: Job, given: Item): Inference {
  const { item, doubts } = inferEntity(context, job, given);
  // A subagent may know a name that is no entity's, such as a model's, or that a field is a model's own.
  const inferred = { ...item };
  const settled = new Set<string>();
  const subagents = context.partsIn(job).map(({ definition }) => definition);
  const taskOf = (subagent: Subagent) => context.taskOf({ ...job, items: [inferred] }, subagent);
  for (const subagent of subagents) {
    for (const [name, value] of Object.entries(subagent.infer?.(inferred, taskOf(subagent)) ?? {})) {
      if (!value) continue;
      inferred[name] = value;
      settled.add(name);
    }
  }
  // The field may be missing because this very change was made before.
  const wasDone = (subagent: Subagent) =>
    subagent.checklist.safeParse(inferred).success &&
    subagent.objections?.(taskOf(subagent)).some(({ kind }) => kind === "duplicate");
  const open = doubts.filter(
    ({ name }) => !settled.has(name) && !(name === "field" && subagents.some(wasDone)),
  );
  return { item: inferred, doubts: open };
}

function inferEntity(context: WorkspaceView, job: Job, given: Item): Inference {
  const { target } = job.workflow;
  const item = { ...given };
  const doubt = (name: string, question: string, choices?: string[]) => ({
    item,
    doubts: [{ name, question, ...(choices && { choices }) }],
  });
  if (item.field && /^[\w -]+$/.test(item.field) && /[ -]/.test(item.field)) item.field = keyOf(item.field);
  if (!item.entity && item.field && (target === "present" || target === "partial")) {
    const [only, ...others] = entitiesWith(context, job, item.field);
    if (only && others.length > 0)
      return doubt("entity", `More than one entity has ${item.field}. Which do you mean?`, [only, ...others]);
    if (only) item.entity = only;
  }
  if (!item.entity || target === "new-entity") return { item, doubts: [] };

  // A field that is there already is its own precedent.
  const followed = target === "present" && item.field ? { ...item, like: item.field } : item;
  const { entity, survey } = resolveEntity(context, job, followed) ?? {};
  if (!entity || !survey) {
    const names = context.base
      .list()
      .flatMap((file) => (context.stageMap.placeOf(file) ? baseNameOf(file) : []));
    const hint = didYouMean(stemOf(item.entity), names);
    return doubt(
      "entity",
      `No stage lists the fields of "${item.entity}".${hint} Which table or entity changes?`,
    );
  }

  const fields = [...survey.fields.values()].map(({ name }) => name);
  if (followed.like && !hasPrecedent(survey, followed)) {
    const lack = `${entity} has no field "${followed.like}".${didYouMean(followed.like, fields)}`;
    return followed === item
      ? doubt("like", `${lack} Which field should it travel like?`, fields)
      : doubt("field", `${lack} Which field do you mean?`, fields);
  }
  if (target === "present" || !item.field) return { item: { ...item, entity }, doubts: [] };
  const type = item.type ?? survey.fields.get(keyOf(item.field))?.type;
  return {
    item: { ...item, entity, like: item.like ?? survey.precedent.name, ...(type && { type }) },
    doubts: [],
  };
}
