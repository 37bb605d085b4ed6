import { type Action, type Item, inputs, type Objection, type Task, z } from "@baton-orchestrator/sdk";
import { applySplices } from "@baton-orchestrator/sdk/toolkit";
import { dialectOf } from "./masker.ts";
import { planMask } from "./plan-mask.ts";
import { inferMask, isLayer, relationsIn, scopeOf } from "./scope.ts";
import { breakagesOf, namesOf, notesOf, reviewsOf } from "./side-effects.ts";
import { maskingsOf } from "./write-mask.ts";

function objectionsTo(task: Task, item: Item): Objection[] {
  const { entity, field, method } = item;
  const lineage = task.lineageOf(item);
  const scope = scopeOf(item);
  if (lineage.columns.length === 0) {
    const next = "Check its name, and that baton.yaml has the stages with the tables and models.";
    return [{ kind: "refusal", message: `No table or model of ${entity} has a column ${field}.`, next }];
  }
  if (scope && !isLayer(task, scope) && relationsIn(task, lineage, scope).length === 0) {
    const models = lineage.columns.filter(({ item: made }) => made);
    const choices = [
      ...new Set([
        "all",
        ...models.flatMap(({ file, relation }) => [task.placeOf(file)?.stage ?? relation, relation]),
      ]),
    ];
    return [
      {
        kind: "question",
        name: "scope",
        question: `"${scope}" is no stage, folder or model with ${field}. Where should it be masked?`,
        choices,
      },
    ];
  }

  const plan = planMask(task, item);
  if (plan.points.length === 0) {
    const message = `No model${scope ? ` in ${scope}` : ""} shows the raw ${field} of ${entity}.`;
    return [
      {
        kind: "duplicate",
        message,
        next: plan.raw.length > 0 ? `It is only in ${namesOf(plan.raw)}.` : "There is nothing to mask.",
      },
    ];
  }
  const unwritten = maskingsOf(task, item, plan).find(({ lacksHash }) => lacksHash);
  if (unwritten && dialectOf(task, unwritten.site.file) === "sqlite") {
    const next =
      "Register sha256 with the connection that builds the models, or run it with --set method=placeholder.";
    return [
      {
        kind: "refusal",
        message: `SQLite has no hash function of its own, so ${field} cannot be hashed there.`,
        next,
      },
    ];
  }
  const breakages = breakagesOf(task, item, plan);
  if (breakages.length === 0) return [];
  const lines = breakages.map(({ file, line, reason }) => `${file}:${line} ${reason}`);
  const hashing =
    method === "hash" ? "" : ", or hash it with --set method=hash, which keeps equal values equal";
  const next = `Have these read it from before the mask, or mask it after them with --set scope=MODEL${hashing}.`;
  return [
    {
      kind: "refusal",
      message: [`Masking ${field} would change the rows or figures that these give.`, ...lines].join("\n"),
      next,
    },
  ];
}

export const mask: Action = {
  summary: "Classifies a field, masks it downstream, and sets retention.",
  checklist: z.object({
    entity: inputs.entity,
    field: inputs.field,
    scope: z
      .string()
      .regex(/^[\w .-]+$/, "give the name of a stage, a folder or a model")
      .optional()
      .describe("In which stage, folder or model?"),
    method: z.enum(["placeholder", "hash"]).optional().describe("How is it masked?"),
    value: z
      .string()
      .regex(/^[\w *#@.<>[\]-]{1,64}$/, "use letters, digits and plain marks such as * or #")
      .optional()
      .describe("What is the placeholder?"),
    visible: z
      .string()
      .regex(/^[1-9]$/, "give the number of characters to show, from 1 to 9")
      .optional()
      .describe("How many last characters stay visible?"),
  }),
  infer: inferMask,
  objections: (task) => task.items.flatMap((item) => objectionsTo(task, item)),
  discovery: [
    (task) =>
      task.items.flatMap((item) => {
        const plan = planMask(task, item);
        const sites = maskingsOf(task, item, plan).map(({ site }) => site);
        return [...sites, ...breakagesOf(task, item, plan), ...reviewsOf(task, item, plan)];
      }),
  ],
  propose: (task) => {
    const plans = task.items.map((item) => ({ item, plan: planMask(task, item) }));
    const maskings = plans.flatMap(({ item, plan }) => maskingsOf(task, item, plan));
    const edits = [...new Set(maskings.map(({ site }) => site.file))].flatMap((file) => {
      const all = maskings.flatMap(({ site, splices }) => (site.file === file ? splices : []));
      // Two fields may meet in one item. The second is then left as a site.
      const splices = all.filter(
        (splice, index) =>
          all.findIndex(({ start, end }) => start <= splice.end && splice.start <= end) === index,
      );
      const before = task.files.read(file) ?? "";
      return splices.length > 0 ? { file, before, after: applySplices(before, splices) } : [];
    });
    const columns = plans
      .flatMap(({ plan }) => plan.changed)
      .map(({ relation, column }) => ({ table: relation, column }));
    // The columns that hold the masked value itself, and nothing computed from it.
    const masked = plans.flatMap(({ item, plan }) =>
      plan.changed
        .filter((column) => task.lineageOf(item).columns.includes(column))
        .map(({ relation, column }) => ({ table: relation, column, field: item.field })),
    );
    return {
      edits,
      notes: [...new Set(plans.flatMap(({ item, plan }) => notesOf(task, item, plan)))],
      result: {
        tables: [...new Set((masked.length > 0 ? masked : columns).map(({ table }) => table))],
        masked,
        columns,
      },
    };
  },
};
