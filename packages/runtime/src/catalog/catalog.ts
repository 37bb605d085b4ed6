import { join } from "node:path";
import type { Gate } from "@baton-orchestrator/sdk";
import { type KnowledgeFile, readKnowledge, UsageError } from "@baton-orchestrator/sdk/host";
import { type ImportedPlugin, loadBuiltIn, loadPlugins, type PluginsWanted } from "./load-plugins.ts";
import { type LoadedWorkflow, loadWorkflows, readShared } from "./load-workflows.ts";
import { pluginError } from "./read-plugin.ts";
import { settleGates } from "./settle-gates.ts";
import { checkOffered, type Offer, settleNames } from "./settle-names.ts";
import { type LoadedSubagent, settleSubagents } from "./settle-subagents.ts";

/** The folders of what ships with Baton. */
export interface Shipped {
  subagents: string;
  knowledge: string;
  workflows: string;
}

/** A package or folder that the config names, and the names of what it brings. */
export interface LoadedPlugin extends Pick<ImportedPlugin, "name" | "version" | "folder" | "replaces"> {
  brings: Record<"subagents" | "gates" | "workflows" | "knowledge", string[]>;
}

/** Everything that is loaded at run time. */
export interface Catalog {
  shipped: Shipped;
  plugins: LoadedPlugin[];
  subagents: ReadonlyMap<string, LoadedSubagent>;
  /** The gates that plugins bring, by name. */
  gates: ReadonlyMap<string, Gate>;
  workflows: LoadedWorkflow[];
  knowledge: KnowledgeFile[];
}

/** What ships, what the workspace's plugins bring, and the workspace's own files, which replace any of the same name. */
export async function loadCatalog(
  shipped: Shipped,
  workspace?: PluginsWanted,
  ownFiles = workspace?.root,
): Promise<Catalog> {
  const builtIn = await loadBuiltIn(shipped.subagents);
  const plugins = workspace ? await loadPlugins(workspace) : [];
  const own = (kind: string) => (ownFiles ? [join(ownFiles, kind)] : []);
  const subagents = settleSubagents(builtIn, plugins);

  const sharedParts = { shipped: readShared([shipped.workflows]), own: readShared(own("workflows")) };
  const workflowsIn = (folders: string[], between: typeof sharedParts.own = []) =>
    loadWorkflows(folders, [...sharedParts.shipped, ...between, ...sharedParts.own], subagents).map(
      (value) => ({ name: value.workflow.name, value }),
    );
  const knowledgeIn = (folders: string[]) =>
    readKnowledge(folders).map((value) => ({ name: value.name, value }));

  const brought = plugins.map((plugin) => {
    const by = <Value>(offers: Offer<Value>[]) => offers.map((offer) => ({ ...offer, plugin }));
    const templates = [join(plugin.folder, "workflows")];
    return blaming(plugin, () => ({
      plugin,
      gates: by(plugin.gates.map((value) => ({ name: value.name, value }))),
      // Its shared inputs are for its own templates, or it could change how every request is read.
      workflows: by(workflowsIn(templates, readShared(templates))),
      knowledge: by(knowledgeIn([join(plugin.folder, "knowledge")])),
    }));
  });

  const gates = brought.flatMap((each) => each.gates);
  const workflows = [...workflowsIn([shipped.workflows]), ...brought.flatMap((each) => each.workflows)];
  const knowledge = [...knowledgeIn([shipped.knowledge]), ...brought.flatMap((each) => each.knowledge)];
  return {
    shipped,
    plugins: brought.map(({ plugin, ...offers }) => describe(plugin, offers)),
    subagents,
    gates: await settleGates(gates),
    workflows: overridden(settleNames("workflow", workflows), workflowsIn(own("workflows"))),
    knowledge: overridden(settleNames("knowledge file", knowledge), knowledgeIn(own("knowledge"))),
  };
}

function overridden<Value>(settled: Map<string, Value>, own: Offer<Value>[]): Value[] {
  for (const { name, value } of own) settled.set(name, value);
  return [...settled.values()];
}

function describe(
  plugin: ImportedPlugin,
  offers: Record<"gates" | "workflows" | "knowledge", Offer<unknown>[]>,
): LoadedPlugin {
  const namesOf = (kind: keyof typeof offers) => offers[kind].map(({ name }) => name);
  const { name, version, folder, replaces, subagent } = plugin;
  const brings = {
    subagents: subagent ? [subagent.name] : [],
    gates: namesOf("gates"),
    workflows: namesOf("workflows"),
    knowledge: namesOf("knowledge"),
  };
  checkOffered(plugin, Object.values(brings).flat());
  return { name, version, folder, replaces, brings };
}

function blaming<Result>({ name }: ImportedPlugin, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    const next = "Correct that file in the plugin, or take the plugin out of baton.yaml.";
    throw pluginError(name, `has a bad file. ${error.message}`, next, error);
  }
}
