import { defineSubagent, type Edit, inputs, type Task, z } from "@baton-orchestrator/sdk";
import { mending } from "@baton-orchestrator/sdk/toolkit";
import { entities } from "./actions/entities.ts";
import { fieldChanges } from "./actions/field-changes.ts";
import { mask } from "./actions/mask.ts";
import { repoint } from "./actions/repoint.ts";
import { assertPresent } from "./assert-present.ts";
import { planArrivals } from "./coverage/arrivals.ts";
import { cover } from "./coverage/cover.ts";
import { planPlantings } from "./plant-samples.ts";
import { check } from "./quality/check.ts";
import { testValues } from "./test-values.ts";

/** Tests are written against the samples as they will be, with any planted values. */
function twinsOf(task: Task, edits: readonly Edit[]) {
  const read = (file: string) => edits.find((edit) => edit.file === file)?.after ?? task.files.read(file);
  const twins = task.twins({ valueFor: testValues(task, read) });
  const isTest = ({ file }: { file: string }) => !task.samples.includes(file);
  return { sites: twins.sites.filter(isTest), edits: twins.edits.filter(isTest) };
}

function sitesOf(task: Task) {
  const plantings = planPlantings(task);
  const twins = twinsOf(task, plantings.edits);
  return [...twins.sites, ...plantings.sites, ...planArrivals(task, twins.edits).sites];
}

export default defineSubagent({
  name: "testing",
  summary: "Extends the tests and the sample data to a new field.",
  writes: ["tests"],
  knowledge: ["testing"],
  checklist: z.object({ entity: inputs.entity, field: inputs.field, type: inputs.type }),
  discovery: [sitesOf],
  troubleshooting: [
    {
      match: /AssertionError|expected|differ|FAIL/i,
      remedy:
        "If the test lists the entity's fields or compares a whole record, add the new field to it. Never loosen it.",
    },
    {
      match: /no sample/i,
      remedy: "Add the column to the probe's sample data, with an ordinary value, a null and an awkward one.",
    },
  ],
  propose: (task) => {
    const { edits, planted } = planPlantings(task);
    return {
      edits: [...planArrivals(task, twinsOf(task, edits).edits).edits, ...edits],
      result: { planted },
    };
  },
  actions: {
    ...fieldChanges,
    ...entities,
    "assert-present": assertPresent,
    check,
    cover,
    mask,
    repoint,
    mend: mending("tests"),
  },
});
