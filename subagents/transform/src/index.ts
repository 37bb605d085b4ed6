import { defineSubagent, inputs, z } from "@baton-orchestrator/sdk";

export default defineSubagent({
  name: "transform",
  summary: "Carries a column through SQL and dbt models.",
  writes: ["transform"],
  knowledge: ["transform"],
  checklist: z.object({ entity: inputs.entity, field: inputs.field }),
  discovery: [(task) => task.twins().sites],
  troubleshooting: [
    { match: /unknown (field|column)/i, remedy: "Spell the field as its neighbours in this file are." },
  ],
  propose: (task, options) => ({ edits: task.twins(options).edits }),
});
