import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { isAbsolute, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Gate, Subagent } from "@baton-orchestrator/sdk";
import { subagentSchema, UsageError } from "@baton-orchestrator/sdk/host";
import { z } from "zod";
import { contain } from "./contain.ts";

export interface LoadedSubagent {
  definition: Subagent;
  version: string;
  folder: string;
  /** The path of its instruction file, which is read anew for each run. */
  instructions: string;
  gates: Gate[];
}

const entrySchema = z.union([
  z.string(),
  z.object({ default: z.string() }).transform((conditions) => conditions.default),
]);

const manifestSchema = z.object({
  version: z.string().default("0.0.0"),
  baton: z.object({
    api: z.literal(1, "This release runs subagents written for api 1"),
    instructions: z.string(),
  }),
  exports: z.union([entrySchema, z.object({ ".": entrySchema }).transform((paths) => paths["."])]),
});

const moduleSchema = z.object({
  default: subagentSchema,
  gates: z
    .array(z.custom<Gate>((gate) => typeof Object(gate).check === "function", "Expected defineGate({ … })"))
    .default([]),
});

/** The folder of a package or path that `baton.yaml` names. */
export function locateSubagent(specifier: string, root: string): string {
  const isPath = specifier.startsWith(".") || isAbsolute(specifier);
  const modules = isPath ? [] : (createRequire(join(root, "baton.yaml")).resolve.paths(specifier) ?? []);
  const folder = [root, ...modules]
    .map((parent) => resolve(parent, specifier))
    .find((each) => existsSync(join(each, "package.json")));
  if (folder) return folder;
  throw new UsageError(
    `The subagent ${specifier} in baton.yaml is not installed.`,
    isPath ? "Correct its path." : `Run: npm install ${specifier}`,
  );
}

/** Loads one package. The built-in subagents come through here as well. */
export async function loadSubagent(folder: string): Promise<LoadedSubagent> {
  try {
    const manifest = manifestSchema.parse(JSON.parse(readFileSync(join(folder, "package.json"), "utf8")));
    const instructions = resolve(folder, manifest.baton.instructions);
    if (!existsSync(instructions)) throw new Error(`${instructions} is missing.`);
    const exported = await import(pathToFileURL(resolve(folder, manifest.exports)).href);
    const { gates } = moduleSchema.parse(exported);
    return { definition: contain(exported.default), version: manifest.version, folder, instructions, gates };
  } catch (cause) {
    const why = cause instanceof z.ZodError ? z.prettifyError(cause) : (cause as Error).message;
    throw new UsageError(
      `The subagent in ${folder} cannot be loaded: ${why}`,
      "Build the package and run its tests.",
      { cause },
    );
  }
}
