import { defineSubagent, inputs, type Task, z } from "@baton-orchestrator/sdk";
import { addColumns } from "./actions/add-columns.ts";
import { entities } from "./actions/entities.ts";
import { fieldChanges } from "./actions/field-changes.ts";
import { mend } from "./actions/mend.ts";
import { describe } from "./describe/describe.ts";
import { withSource } from "./with-source.ts";

const twinsOf = (task: Task) => task.twins({ finish: (unit, _, item) => withSource(unit, item) });

export default defineSubagent({
  name: "documentation",
  summary: "Adds a field to the data dictionary and the column descriptions.",
  writes: ["docs"],
  knowledge: ["documentation"],
  checklist: z.object({
    entity: inputs.entity,
    field: inputs.field,
    description: z.string().max(500).optional().describe("How should the docs describe it?"),
  }),
  discovery: [(task) => twinsOf(task).sites],
  troubleshooting: [
    {
      match: /undocumented|not documented|missing description/i,
      remedy: "Add a row for the column under every table that has it.",
    },
    {
      match: /does not exist|no such column|unknown column/i,
      remedy: "Document the column only under tables that have it, by its name there.",
    },
  ],
  propose: (task) => {
    const { edits } = twinsOf(task);
    const bare = edits.length > 0 ? task.items.filter(({ description }) => !description) : [];
    const notes = bare.map(
      ({ field }) =>
        `The description of ${field} does not say what it means. Give one with --set description=TEXT.`,
    );
    return { edits, notes };
  },
  actions: { ...fieldChanges, ...entities, "add-columns": addColumns, describe, mend },
});
