import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "@baton-orchestrator/repos";
import type { Gate, Subagent } from "@baton-orchestrator/sdk";
import { importPlugin } from "./import-plugin.ts";
import { locatePlugin, type Plugin, readPlugin } from "./read-plugin.ts";

/** A workspace's folder, and the plugins that its config names. */
export interface PluginsWanted extends Pick<Config, "subagents"> {
  root: string;
}

export interface ImportedPlugin extends Plugin {
  subagent?: Subagent;
  gates: Gate[];
  /** The names that it may take over from Baton or from another plugin. */
  replaces: readonly string[];
}

export function loadBuiltIn(folder: string): Promise<ImportedPlugin[]> {
  const plugins = readdirSync(folder).map((name) => readPlugin(name, join(folder, name)));
  return Promise.all(
    plugins.map(async (plugin) => ({ ...plugin, ...(await importPlugin(plugin)), replaces: [] })),
  );
}

/** What the config names and nothing else, in its order. No code runs unless every manifest is good. */
export async function loadPlugins({ root, subagents }: PluginsWanted): Promise<ImportedPlugin[]> {
  const byFolder = new Map<string, Plugin & { replaces: string[] }>();
  for (const entry of subagents) {
    const { use, replaces } = typeof entry === "string" ? { use: entry, replaces: [] } : entry;
    const folder = locatePlugin(use, root);
    const plugin = byFolder.get(folder) ?? { ...readPlugin(use, folder), replaces: [] };
    plugin.replaces.push(...replaces);
    byFolder.set(folder, plugin);
  }
  const named = [...byFolder.values()];
  // Module hooks start a thread, which a workspace with no plugin should not wait for.
  if (named.some(({ entry }) => entry)) (await import("./lend-sdk.ts")).lendSdk();

  const imported: ImportedPlugin[] = [];
  for (const plugin of named) imported.push({ ...plugin, ...(await importPlugin(plugin)) });
  return imported;
}
