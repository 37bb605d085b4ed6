import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inputSchema, partsOf, slotsOf, type Workflow, workflowSchema } from "@baton-orchestrator/core";
import { actingAs, didYouMean, readYaml } from "@baton-orchestrator/sdk/host";
import { z } from "zod";
import type { LoadedSubagent } from "./settle-subagents.ts";

export interface LoadedWorkflow {
  workflow: Workflow;
  path: string;
}

const sharedSchema = z.strictObject({
  version: z.literal(1).default(1),
  inputs: z.record(z.string(), inputSchema).default({}),
  subjects: workflowSchema.shape.subjects,
  unless: z.array(z.string()).default([]),
});

const read = <Value>(path: string, schema: z.ZodType<Value>) =>
  readYaml(path, new TextDecoder().decode(readFileSync(path)), schema);

function joinCues(sets: Workflow["cues"][]): Workflow["cues"] {
  const joined: Workflow["cues"] = {};
  for (const [points, cues] of sets.flatMap((set) => Object.entries(set)))
    joined[points] = [...(joined[points] ?? []), ...cues];
  return joined;
}

type Shared = z.infer<typeof sharedSchema>;

/** The inputs and routing that the templates of some folders have in common. */
export function readShared(folders: readonly string[]): Shared[] {
  return folders
    .flatMap((folder) => ["inputs.yaml", "routing.yaml"].map((name) => join(folder, "shared", name)))
    .filter((path) => existsSync(path))
    .map((path) => read(path, sharedSchema).value);
}

/** The templates in some folders. Of the shared parts, a later one's input replaces an earlier one's. */
export function loadWorkflows(
  folders: readonly string[],
  parts: readonly Shared[],
  subagents: ReadonlyMap<string, LoadedSubagent>,
): LoadedWorkflow[] {
  const shared = {
    inputs: Object.assign({}, ...parts.map(({ inputs }) => inputs)),
    subjects: joinCues(parts.map(({ subjects }) => subjects)),
    unless: parts.flatMap(({ unless }) => unless),
  };
  const paths = folders
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder)
        .sort()
        .flatMap((name) => (/^[^.].*\.ya?ml$/i.test(name) ? join(folder, name) : [])),
    );
  return paths.map((path) => ({ path, workflow: readWorkflow(path, shared, subagents) }));
}

function readWorkflow(
  path: string,
  shared: Pick<Workflow, "inputs" | "subjects" | "unless">,
  subagents: ReadonlyMap<string, LoadedSubagent>,
): Workflow {
  const { value: template, errorAt } = read(path, workflowSchema);

  const asked = template.phases.flatMap((phase, index) =>
    partsOf({ phases: [phase] }).flatMap(({ subagent: name, action }, position) => {
      const subagent = subagents.get(name)?.definition;
      const acting = subagent && actingAs(subagent, action);
      if (acting) return Object.keys(acting.checklist.shape);
      const cause = subagent
        ? `the subagent "${name}" has no action "${action}".${didYouMean(action ?? "", Object.keys(subagent.actions ?? {}))}`
        : `phase "${phase.name}" names the subagent "${name}", which is not installed.${didYouMean(name, [...subagents.keys()]) || " If a package has it, list that under subagents in baton.yaml."}`;
      throw errorAt(["phases", index, "subagents", position], cause);
    }),
  );
  const used = new Set([...asked, ...template.triggers.flatMap(slotsOf)]);
  const inputs = {
    ...Object.fromEntries(Object.entries(shared.inputs).filter(([name]) => used.has(name))),
    ...template.inputs,
  };
  const known = [...new Set([...asked, ...Object.keys(inputs)])];

  const lists: [PropertyKey[], string[]][] = [
    ...(["triggers", "followUps", "ignore"] as const).map((key): [PropertyKey[], string[]] => [
      [key],
      template[key],
    ]),
    ...Object.entries(template.inputs).map(([name, { patterns }]): [PropertyKey[], string[]] => [
      ["inputs", name, "patterns"],
      patterns,
    ]),
  ];
  for (const [place, patterns] of lists) {
    patterns.forEach((pattern, index) => {
      const unknown = slotsOf(pattern).find((slot) => !known.includes(slot));
      if (unknown)
        throw errorAt(
          [...place, index],
          `{${unknown}} is no input of this workflow or its subagents.${didYouMean(unknown, known)}`,
        );
      // Compiling every pattern to find this out would slow each start.
      const slots = slotsOf(pattern);
      if (new Set(slots).size < slots.length || /[<>]/.test(pattern.replaceAll(/<[^<>]*>|\([^()]*\)/g, "")))
        throw errorAt(
          [...place, index],
          `the pattern "${pattern}" repeats a {slot}, or has an unmatched < or >.`,
        );
    });
  }
  return {
    ...template,
    inputs,
    subjects: joinCues([shared.subjects, template.subjects]),
    unless: [...shared.unless, ...template.unless],
  };
}
