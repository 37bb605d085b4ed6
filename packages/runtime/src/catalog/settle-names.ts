import { didYouMean, UsageError } from "@baton-orchestrator/sdk/host";
import type { ImportedPlugin } from "./load-plugins.ts";
import { pluginError } from "./read-plugin.ts";

type Kind = "subagent" | "gate" | "workflow" | "knowledge file";

/** Something that Baton or a plugin brings, under a name that only one of its kind may have. */
export interface Offer<Value> {
  name: string;
  value: Value;
  /** Absent for what is built in. */
  plugin?: ImportedPlugin;
}

/** One value for each name. Where several are offered, the config must say which plugin replaces the rest. */
export function settleNames<Value>(kind: Kind, offers: readonly Offer<Value>[]): Map<string, Value> {
  const settled = new Map<string, Value>();
  for (const { name, value } of offers) {
    if (settled.has(name)) continue;
    const rivals = offers.filter((offer) => offer.name === name);
    settled.set(name, rivals.length === 1 ? value : winnerOf(kind, name, rivals));
  }
  return settled;
}

function winnerOf<Value>(kind: Kind, name: string, rivals: Offer<Value>[]): Value {
  const what = `the ${kind} "${name}"`;
  const plugins = rivals.flatMap(({ plugin }) => plugin?.name ?? []);
  const repeated = plugins.find((plugin, index) => plugins.indexOf(plugin) < index);
  if (repeated) throw pluginError(repeated, `brings ${what} twice.`, "Rename or remove one of the two.");

  const [winner, ...others] = rivals.filter(({ plugin }) => plugin?.replaces.includes(name));
  if (winner && others.length === 0) return winner.value;

  const [last, listed] = [plugins.at(-1), new Intl.ListFormat("en").format(plugins)];
  if (last === undefined) throw new Error(`Baton has ${what} twice.`);
  if (winner)
    throw new UsageError(
      `The plugins ${listed} bring ${what}, and more than one is set to replace it.`,
      `In baton.yaml, keep "${name}" under \`replaces\` of only one.`,
    );
  const entry = `{ use: ${JSON.stringify(last)}, replaces: [${JSON.stringify(name)}] }`;
  throw plugins.length > 1
    ? new UsageError(
        `The plugins ${listed} each bring ${what}.`,
        `In baton.yaml, remove one, or write the one to use as: ${entry}`,
      )
    : pluginError(
        last,
        `brings ${what}, which is built in.`,
        `Rename it, or let it replace Baton's by writing its entry in baton.yaml as: ${entry}`,
      );
}

/** Refuses a plugin that brings nothing, or not what the config expects it to replace. */
export function checkOffered({ name, replaces }: ImportedPlugin, offered: readonly string[]): void {
  if (offered.length === 0)
    throw pluginError(
      name,
      "brings no subagent, gate, workflow or knowledge.",
      'Check "exports" and "files" in its package.json, or take it out of baton.yaml.',
    );
  const absent = replaces.find((each) => !offered.includes(each));
  if (absent !== undefined)
    throw pluginError(
      name,
      `is set to replace "${absent}", and brings nothing of that name.${didYouMean(absent, offered)}`,
      `Correct \`replaces\` in baton.yaml. It brings: ${offered.join(", ")}.`,
    );
}
