import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { isAbsolute, join, resolve } from "node:path";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { exports as exportsOf } from "resolve.exports";
import { z } from "zod";

/** The version of the sdk's API that this release gives to plugins. */
const api = 1;

/** What a package says of itself. None of its code has run yet. */
export interface Plugin {
  /** As `baton.yaml` names it. */
  name: string;
  version: string;
  folder: string;
  /** The file to import. One that brings only knowledge or workflows has none. */
  entry: string | undefined;
  instructions: string;
}

const manifestSchema = z.object({
  version: z.string().default("0.0.0"),
  baton: z.object({ instructions: z.string().default("INSTRUCTIONS.md") }),
  exports: z.unknown().optional(),
  main: z.string().optional(),
});

export const pluginError = (name: string, fault: string, next: string, cause?: unknown): UsageError =>
  new UsageError(`The plugin ${name} ${fault}`, next, { cause });

/** The real folder of a package or path that `baton.yaml` names. */
export function locatePlugin(name: string, root: string): string {
  const isPath = name.startsWith(".") || isAbsolute(name);
  const modules = isPath ? [] : (createRequire(join(root, "baton.yaml")).resolve.paths(name) ?? []);
  const places = [root, ...modules].map((parent) => resolve(parent, name));
  const folder = places.find((place) => existsSync(join(place, "package.json")));
  if (folder) return realpathSync(folder);

  if (existsSync(resolve(root, name)))
    throw pluginError(
      name,
      statSync(resolve(root, name)).isFile() ? "is a file." : "has no package.json.",
      "In baton.yaml, name the folder that holds the plugin's package.json. `baton create` makes one.",
    );
  if (isPath)
    throw pluginError(name, "does not exist.", "Correct its path, which is relative to baton.yaml.");
  if (name.lastIndexOf("@") > 0)
    throw pluginError(name, "is named with a version.", "In baton.yaml, give the package's name alone.");
  throw pluginError(name, "is not installed.", `Beside baton.yaml, run: npm install ${name}`);
}

/** Reads a plugin's package.json, and refuses one that was written for another API. */
export function readPlugin(name: string, folder: string): Plugin {
  const path = join(folder, "package.json");
  const malformed = (why: string) => pluginError(name, `has a bad package.json: ${why}`, `Correct ${path}.`);
  let json: { baton?: { api?: unknown } } | null;
  try {
    json = JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    throw malformed((error as Error).message);
  }
  // First, since another API may spell the rest otherwise.
  checkApi(name, json?.baton?.api);
  const { data: manifest, error } = manifestSchema.safeParse(json);
  if (error) throw malformed(z.prettifyError(error));

  const instructions = resolve(folder, manifest.baton.instructions);
  return { name, version: manifest.version, folder, entry: entryOf(name, folder, manifest), instructions };
}

function checkApi(name: string, declared: unknown): void {
  if (declared === api) return;
  if (typeof declared !== "number")
    throw pluginError(
      name,
      "does not declare its API version as a number.",
      `If it was written for Baton, put this in its package.json: "baton": { "api": ${api} }`,
    );
  throw pluginError(
    name,
    `was written for API ${declared}, and this Baton has API ${api}.`,
    `${declared > api ? "Upgrade Baton, or install" : "Install"} a version of the plugin that declares API ${api}.`,
  );
}

function entryOf(name: string, folder: string, { exports, main }: z.infer<typeof manifestSchema>) {
  const declared = exports ? exportedFile(name, exports) : main;
  const file = resolve(folder, declared ?? "index");
  // As Node does for `main`, which may leave out the extension or name a folder.
  const entry = [file, `${file}.js`, join(file, "index.js")].find(
    (each) => existsSync(each) && statSync(each).isFile(),
  );
  if (entry || declared === undefined) return entry;
  throw pluginError(
    name,
    `is not built: ${declared} is missing.`,
    `In ${folder}, run: npm install && npm run build. If it came from a registry, publish it again with that file.`,
  );
}

function exportedFile(name: string, exports: unknown): string {
  for (const require of [false, true]) {
    try {
      const [file] = exportsOf({ name, exports }, ".", { require }) ?? [];
      if (file) return file;
    } catch {
      // It throws when no condition fits.
    }
  }
  throw pluginError(
    name,
    "exports no main module for Node.",
    'In its package.json, set "exports" to the built file, such as "./dist/index.js".',
  );
}
