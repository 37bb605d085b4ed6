import { defineSubagent, inputs, z } from "@baton-orchestrator/sdk";

export default defineSubagent({
  name: "testing",
  summary: "Extends the tests and the sample data to a new field.",
  writes: ["tests"],
  knowledge: ["testing"],
  checklist: z.object({ entity: inputs.entity, field: inputs.field }),
  discovery: [(task) => task.twins().sites],
  troubleshooting: [
    { match: /unknown (field|column)/i, remedy: "Spell the field as its neighbours in this file are." },
  ],
  propose: (task, options) => ({ edits: task.twins(options).edits }),
});
