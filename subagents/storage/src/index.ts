import { defineSubagent, inputs, z } from "@baton-orchestrator/sdk";

export default defineSubagent({
  name: "storage",
  summary: "Writes a new migration in the repository's own tool and numbering.",
  writes: ["storage"],
  knowledge: ["storage"],
  checklist: z.object({ entity: inputs.entity, field: inputs.field }),
  discovery: [(task) => task.twins().sites],
  troubleshooting: [
    { match: /unknown (field|column)/i, remedy: "Spell the field as its neighbours in this file are." },
  ],
  propose: (task, options) => ({ edits: task.twins(options).edits }),
});
