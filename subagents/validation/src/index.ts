import { defineSubagent, inputs, z } from "@baton-orchestrator/sdk";

export default defineSubagent({
  name: "validation",
  summary: "Has the checks run, and names the stage at fault.",
  writes: ["tests"],
  knowledge: ["validation"],
  checklist: z.object({ entity: inputs.entity, field: inputs.field }),
  discovery: [(task) => task.twins().sites],
  troubleshooting: [
    { match: /unknown (field|column)/i, remedy: "Spell the field as its neighbours in this file are." },
  ],
  propose: (task, options) => ({ edits: task.twins(options).edits }),
});
