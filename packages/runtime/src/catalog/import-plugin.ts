import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Gate, Subagent } from "@baton-orchestrator/sdk";
import { subagentSchema } from "@baton-orchestrator/sdk/host";
import { z } from "zod";
import { contain } from "./contain.ts";
import { type Plugin, pluginError } from "./read-plugin.ts";

const gateSchema = z.object({
  name: z.string().min(1),
  // Not instanceof: a plugin may bring its own copy of zod.
  options: z.custom((options) => typeof Object(options).parse === "function", "Expected a zod schema"),
  check: z.custom((check) => typeof check === "function", "Expected a function"),
});

const moduleSchema = z.object({ default: subagentSchema.optional(), gates: z.array(gateSchema).optional() });

/** Runs a plugin's code, and checks what it exports. The built-in subagents come through here as well. */
export async function importPlugin(plugin: Plugin): Promise<{ subagent?: Subagent; gates: Gate[] }> {
  if (!plugin.entry) return { gates: [] };
  const namespace = await import(pathToFileURL(plugin.entry).href).catch((cause) => {
    const why = cause instanceof Error ? cause.message : String(cause);
    throw pluginError(plugin.name, `cannot be imported: ${why}`, remedyFor(String(cause), plugin), cause);
  });
  // CommonJS puts all of its exports under `default`.
  const isWrapped = ["default", "gates"].some((key) => key in Object(namespace.default));
  const exported = isWrapped ? namespace.default : namespace;

  const { error } = moduleSchema.safeParse({ default: exported.default, gates: exported.gates });
  if (error)
    throw pluginError(
      plugin.name,
      `exports something that Baton cannot use:\n${z.prettifyError(error)}`,
      "Write a subagent as `export default defineSubagent({ … })`, and gates as `export const gates = [defineGate({ … })]`.",
    );
  const gates = exported.gates ?? [];
  if (!exported.default) return { gates };
  requireSteps(plugin, exported.default);
  return { subagent: contain(exported.default), gates };
}

function requireSteps({ name, instructions }: Plugin, { actions = {} }: Subagent): void {
  const others = Object.keys(actions).map((action) => join(dirname(instructions), "actions", `${action}.md`));
  const missing = [instructions, ...others].find((path) => !existsSync(path));
  if (missing)
    throw pluginError(
      name,
      `has no steps: ${missing} is missing.`,
      'Write that file, and list it under "files" in the plugin\'s package.json.',
    );
}

function remedyFor(why: string, { folder, entry }: Plugin): string {
  if (/'@baton-orchestrator\/sdk[^']*' does not provide/.test(why))
    return "Upgrade Baton, or install a version of the plugin that was built with this one's sdk.";
  if (/Cannot find module '@baton-orchestrator\/sdk/.test(why))
    return "Build it as an ES module: Baton supplies its sdk to `import`, and not to `require`.";
  if (/Cannot find (package|module) '[^./]/.test(why)) return `In ${folder}, run: npm install`;
  if (/Unknown file extension|Stripping types/.test(why))
    return 'Build it, and set "exports" in its package.json to the JavaScript.';
  if (why.startsWith("SyntaxError")) return `Mend the plugin. To see where, run: node --check ${entry}`;
  return "Mend the plugin and run its tests, or take it out of baton.yaml.";
}
