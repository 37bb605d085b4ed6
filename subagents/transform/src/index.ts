import { defineSubagent, inputs, keyOf, type Task, z } from "@baton-orchestrator/sdk";
import { mending } from "@baton-orchestrator/sdk/toolkit";
import { entities } from "./actions/entities.ts";
import { fieldChanges } from "./actions/field-changes.ts";
import { repoint } from "./actions/repoint.ts";
import { carry } from "./carry.ts";
import { compute } from "./compute.ts";
import { planIncremental } from "./incremental.ts";
import { quoteReserved } from "./quote-reserved.ts";
import { inferPrecedent } from "./reach.ts";
import { unionsAligned } from "./unions-aligned.ts";

const twinsOf = (task: Task) =>
  task.twins({ finish: (unit, file, { field }) => quoteReserved(unit, field, task.factsOf(file)) });

/** The models that the fields reach, also through a `select *` that needs no edit. */
const gainersOf = ({ base }: Task) =>
  base.items.flatMap((item) =>
    (base.entityOf(item)?.models ?? []).filter(
      (file) => !`_${keyOf(base.files.read(file) ?? "")}_`.includes(`_${keyOf(item.field)}_`),
    ),
  );

export default defineSubagent({
  name: "transform",
  summary: "Carries a column through SQL and dbt models.",
  writes: ["transform"],
  knowledge: ["transform", "sql"],
  checklist: z.object({
    entity: inputs.entity,
    field: inputs.field,
    reach: z.string().optional().describe("Which model must it reach?"),
  }),
  infer: inferPrecedent,
  discovery: [(task) => twinsOf(task).sites, (task) => planIncremental(task, gainersOf(task), []).sites],
  troubleshooting: [
    {
      match: /same number of (result )?columns|UNION/i,
      remedy:
        "Give every UNION branch the column in the same position, as a typed NULL where there is no value.",
    },
    {
      match: /no such column|does not exist|not found in FROM/i,
      remedy: "Add the column to every CTE and model that this one reads.",
    },
    { match: /ambiguous/i, remedy: "Qualify the column with its table's alias, as the precedent is." },
    {
      match: /row count|rows? (became|changed)|GROUP BY/i,
      remedy: "The column changed what a row means. Keep it out of models that summarise.",
    },
  ],
  propose: (task) => {
    const { edits, notes } = planIncremental(task, gainersOf(task), twinsOf(task).edits);
    return { edits, notes };
  },
  guards: [unionsAligned],
  actions: { ...fieldChanges, ...entities, carry, compute, repoint, mend: mending("transform") },
});
