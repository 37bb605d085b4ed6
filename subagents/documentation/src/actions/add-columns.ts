import { type Action, inputs, z } from "@baton-orchestrator/sdk";

export const addColumns: Action = {
  summary: "Describes the columns that models have gained, wherever their others are listed.",
  checklist: z.object({
    field: inputs.field,
    description: z.string().max(500).optional().describe("How should the docs describe it?"),
  }),
  discovery: [(task) => task.newColumns().sites],
  propose: (task) => ({ edits: task.newColumns().edits }),
};
