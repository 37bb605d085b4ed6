import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { type Config, configName } from "@baton-orchestrator/repos";
import type { Gate } from "@baton-orchestrator/sdk";
import { readYaml } from "@baton-orchestrator/sdk/host";
import { z } from "zod";
import type { Catalog } from "../catalog/catalog.ts";

/** The gates that some names can mean. The built-in ones are loaded only if a name needs them. */
export async function loadGates(
  names: readonly string[],
  { gates }: Catalog,
): Promise<ReadonlyMap<string, Gate>> {
  if (names.every((name) => gates.has(name))) return gates;
  const builtIn = await import("@baton-orchestrator/gates");
  return new Map([...builtIn.gates.map((gate) => [gate.name, gate] as const), ...gates]);
}

/** Refuses options that a gate cannot take, by their line in `baton.yaml`. */
export async function checkGateOptions(root: string, config: Config, catalog: Catalog): Promise<void> {
  const names = Object.keys(config.gates);
  if (names.length === 0) return;
  const gates = await loadGates(names, catalog);
  const file = join(root, configName);
  const text = new TextDecoder().decode(readFileSync(file));
  const workspace = { stages: config.stages.map(({ name }) => name), repos: Object.keys(config.repos) };
  for (const name of names) {
    const gate = gates.get(name);
    if (!gate) continue;
    const schema = z.object({ gates: z.object({ [name]: optionsOf(gate) }) });
    const { value, errorAt } = readYaml(relative(process.cwd(), file), text, schema);
    const [mistake] = gate.validate?.(value.gates[name], workspace) ?? [];
    if (mistake) throw errorAt(["gates", name, ...mistake.path], mistake.message);
  }
}

/** A plugin's schema may come from another copy of zod, or be no more than a `parse` method. */
const optionsOf = (gate: Gate) =>
  z.unknown().transform((input, context) => {
    try {
      return gate.options.parse(input, { reportInput: true });
    } catch (error) {
      const { message, issues = [{ code: "custom", message, input }] } = Object(error);
      context.issues.push(...issues);
      return z.NEVER;
    }
  });
