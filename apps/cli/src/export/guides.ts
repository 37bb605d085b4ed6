import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { partsOf } from "@baton-orchestrator/core";
import type { Catalog } from "@baton-orchestrator/runtime";
import type { Action, Subagent } from "@baton-orchestrator/sdk";
import { type KnowledgeFile, UsageError } from "@baton-orchestrator/sdk/host";

/** One of a subagent's actions, as prose. */
export interface Job {
  name: string;
  summary: string;
  steps: string;
  checklist: { name: string; question: string | undefined; choices: string[]; optional: boolean }[];
}

/** All that a subagent knows which needs no code to run. */
export interface Guide extends Job, Pick<Subagent, "writes" | "troubleshooting"> {
  actions: Job[];
  knowledge: KnowledgeFile[];
  /** The workflows that it takes part in. */
  workflows: string[];
}

// Not localeCompare, whose order depends on the machine.
const byName = (a: { name: string }, b: { name: string }) => (a.name < b.name ? -1 : 1);

export function readGuides({ subagents, knowledge, workflows }: Catalog): Guide[] {
  const guides = Array.from(subagents.values(), ({ definition, instructions, lacks }) => ({
    ...readJob(definition.name, definition, instructions),
    writes: definition.writes,
    troubleshooting: definition.troubleshooting,
    actions: Object.entries(definition.actions ?? {})
      .filter(([name]) => !lacks.includes(name))
      .map(([name, action]) => readJob(name, action, join(dirname(instructions), "actions", `${name}.md`)))
      .sort(byName),
    knowledge: knowledge.filter(({ domain }) => definition.knowledge.includes(domain)).sort(byName),
    workflows: workflows
      .filter(({ workflow }) => partsOf(workflow).some(({ subagent }) => subagent === definition.name))
      .map(({ workflow }) => workflow.name)
      .sort(),
  }));
  return guides.sort(byName);
}

function readJob(name: string, { summary, checklist }: Action, path: string): Job {
  if (!existsSync(path))
    throw new UsageError(`The action "${name}" has no steps: ${path} is missing.`, "Write that file.");
  return {
    name,
    summary: summary.replaceAll(/\s+/g, " ").trim(),
    // Each format writes its own title.
    steps: new TextDecoder()
      .decode(readFileSync(path))
      .replace(/^\s*# .*/, "")
      .trim(),
    checklist: Object.entries(checklist.shape).map(([input, schema]) => {
      const inner = schema.def?.innerType ?? schema;
      return {
        name: input,
        question: schema.description ?? inner.description,
        choices: inner.def?.type === "enum" ? inner.options : [],
        optional: schema.safeParse(undefined).success,
      };
    }),
  };
}
