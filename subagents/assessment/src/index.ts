import { defineSubagent, inputs, type Objection, type Site, type Task, z } from "@baton-orchestrator/sdk";
import type { Footmark } from "@baton-orchestrator/sdk/toolkit";
import { reportOf } from "./report.ts";
import { levelOf, risksOf } from "./risks.ts";
import { inferSubject, subjectsOf } from "./subjects.ts";

const siteOf = ({ file, line, what, isCertain }: Footmark): Site => ({
  file,
  line,
  action: "review",
  reason: isCertain ? what : `${what}, perhaps another entity's`,
});

function objections(task: Task): Objection[] {
  return task.items.flatMap((item): Objection[] => {
    const name = [item.entity, item.field].filter(Boolean).join(".") || item.subject;
    if (!name)
      return [{ kind: "question", name: "subject", question: "Which column or table might change?" }];
    if (subjectsOf(task, [item]).some((subject) => task.footprintOf(subject).length > 0)) return [];
    const next = "Check its spelling, and the stages' paths in baton.yaml.";
    return [{ kind: "refusal", message: `Nothing in the repositories stores or names ${name}.`, next }];
  });
}

export default defineSubagent({
  name: "assessment",
  summary: "Reports who produces and who reads a column or table, and the risk of changing it.",
  writes: [],
  knowledge: ["assessment"],
  checklist: z.object({
    entity: inputs.entity.optional(),
    field: inputs.field.optional(),
    subject: z.string().max(256).optional().describe("Which table or field is it about?"),
  }),
  infer: inferSubject,
  discovery: [(task) => subjectsOf(task).flatMap((item) => task.footprintOf(item).map(siteOf))],
  objections,
  troubleshooting: [
    {
      match: /Nothing in the repositories/,
      remedy: "Name a column as entity.column, or a table or model by its own name.",
    },
  ],
  propose: (task) => ({
    edits: [],
    document: subjectsOf(task)
      .map((item) => reportOf(task, item))
      .join("\n"),
    result: {
      risks: subjectsOf(task).flatMap((item) =>
        risksOf(task, item).map(({ change, reasons }) => ({
          entity: item.entity,
          field: item.field,
          change,
          level: levelOf(reasons),
          reasons: reasons.map(({ text }) => text),
        })),
      ),
    },
  }),
});
