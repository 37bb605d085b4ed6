import { defineSubagent, inputs, z } from "@baton-orchestrator/sdk";

export default defineSubagent({
  name: "schema",
  summary: "Declares a field wherever the entity is defined, and has the generators run.",
  writes: ["schema"],
  knowledge: ["schema"],
  checklist: z.object({ entity: inputs.entity, field: inputs.field }),
  discovery: [(task) => task.twins().sites],
  troubleshooting: [
    { match: /unknown (field|column)/i, remedy: "Spell the field as its neighbours in this file are." },
  ],
  propose: (task, options) => ({ edits: task.twins(options).edits }),
});
