import type { Action, Subagent } from "@baton-orchestrator/sdk";
import type { ImportedPlugin } from "./load-plugins.ts";
import { settleNames } from "./settle-names.ts";

export interface LoadedSubagent {
  definition: Subagent;
  version: string;
  folder: string;
  /** The path of its instruction file, which is read anew for each run. */
  instructions: string;
  /** The actions of the built-in subagent that it replaces, which it does not have. Each refuses its request. */
  lacks: string[];
}

/** The subagents by name, built in or brought. */
export function settleSubagents(
  builtIn: readonly ImportedPlugin[],
  plugins: readonly ImportedPlugin[],
): Map<string, LoadedSubagent> {
  const offers = [...builtIn, ...plugins].flatMap((source) => {
    const { subagent, version, folder, instructions } = source;
    if (!subagent) return [];
    const replaced = builtIn.find((each) => each.subagent?.name === subagent.name)?.subagent;
    const standIns = standInsFor(replaced?.actions ?? {}, subagent, source.name);
    const definition = { ...subagent, actions: { ...standIns, ...subagent.actions } };
    const value = { definition, version, folder, instructions, lacks: Object.keys(standIns) };
    return { name: subagent.name, value, ...(plugins.includes(source) && { plugin: source }) };
  });
  return settleNames("subagent", offers);
}

/** Without these, the built-in workflows that ask for a missing action could not load, and no command would work. */
function standInsFor(wanted: Readonly<Record<string, Action>>, own: Subagent, plugin: string) {
  const missing = Object.entries(wanted).filter(([action]) => !Object.hasOwn(own.actions ?? {}, action));
  return Object.fromEntries(
    missing.map(([action, { summary, checklist }]): [string, Action] => {
      const message = `The plugin ${plugin} replaces the subagent "${own.name}", and has no action "${action}".`;
      const next = "Add that action to the plugin, or take the plugin out of baton.yaml for this request.";
      const objections = () => [{ kind: "refusal" as const, message, next }];
      return [action, { summary, checklist: checklist.partial(), discovery: [], objections }];
    }),
  );
}
