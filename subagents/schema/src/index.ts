import { defineSubagent, inputs, type Task, z } from "@baton-orchestrator/sdk";
import { entities } from "./actions/entities.ts";
import { fieldChanges } from "./actions/field-changes.ts";
import { mend } from "./actions/mend.ts";
import { avroFieldsHaveDefaults } from "./avro-defaults.ts";
import { declarationsKept } from "./declarations-kept.ts";
import { makeOptional } from "./make-optional.ts";
import { finishPrismaField, withIndexes } from "./prisma.ts";
import { finishProto, protoFieldsSafe, withNumberIn } from "./proto-fields.ts";
import { requireField } from "./require/action.ts";
import { reservedNames } from "./reserved-names.ts";

function twinsOf(task: Task) {
  const twins = task.twins({
    finish: (unit, file, item) => {
      const text = task.files.read(file) ?? "";
      const optional = makeOptional(unit, task.factsOf(file), item, text);
      return file.endsWith(".prisma") ? finishPrismaField(optional, task.askedOf(item), text) : optional;
    },
  });
  const edits = twins.edits.map((edit) => finishProto(withIndexes(edit, task), task));
  return { edits, sites: twins.sites.map((site) => withNumberIn(edits, site, task)) };
}

export default defineSubagent({
  name: "schema",
  summary: "Declares a field wherever the entity is defined, and has the generators run.",
  writes: ["schema"],
  knowledge: ["schema", "languages"],
  checklist: z.object({
    entity: inputs.entity,
    field: inputs.field,
    type: inputs.type,
    like: inputs.like.optional(),
    description: z.string().max(500).optional().describe("How should the docs describe it?"),
  }),
  discovery: [(task) => twinsOf(task).sites, (task) => task.twins({ roles: ["generated"] }).sites],
  troubleshooting: [
    {
      match: /unknown type|unsupported type|KeyError|has no attribute/i,
      remedy: "The generator does not know this type. Use a type name that another field already has.",
    },
    {
      match: /field number .* (already been used|reserved)/i,
      remedy: "Take a number above every used and reserved one. Never renumber a field.",
    },
    {
      match: /out of date|stale|regenerate/i,
      remedy: "Change the definition and leave generated files alone. Baton runs the generator.",
    },
  ],
  propose: (task) => {
    const { edits } = twinsOf(task);
    const marksIn = (text: string | null) => text?.match(/\b(pii|sensitive)\b/gi)?.length ?? 0;
    const marked = edits.some(({ before, after }) => marksIn(after) > marksIn(before));
    return {
      edits,
      notes: marked
        ? [
            "The field is marked as personal, like its precedent. Baton masks nothing, so check which models should carry it.",
          ]
        : [],
    };
  },
  objections: reservedNames,
  guards: [declarationsKept, protoFieldsSafe, avroFieldsHaveDefaults],
  actions: { ...fieldChanges, ...entities, require: requireField, mend },
});
