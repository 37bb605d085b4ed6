// Runs the chunks of the bundle. Node's own loaders would compile them anew at every start, which is a quarter of
// the time of a short command, and Node 20 can keep the compiled code of a script but not of a module.
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { compile } from "./code-cache.ts";

/** What scripts/bundle/as-script.ts makes of each chunk. */
type Chunk = (
  module: { exports: unknown },
  require: (specifier: string) => unknown,
  importModule: (specifier: string) => Promise<unknown>,
  importMetaUrl: string,
) => void;

// This file is built as dist/loader.cjs, beside the chunks.
const requireOutside = createRequire(__filename);
const loaded = new Map<string, unknown>();

const isChunk = (specifier: string) => specifier.startsWith("./");
const requireAny = Object.assign(
  (specifier: string) => (isChunk(specifier) ? load(specifier) : requireOutside(specifier)),
  requireOutside,
);

async function importAny(specifier: string): Promise<unknown> {
  return isChunk(specifier) ? load(specifier) : import(specifier);
}

/** The exports of a chunk, which runs once. */
export function load(name: string): unknown {
  const path = join(__dirname, name);
  if (!loaded.has(path)) {
    const module = { exports: {} };
    const chunk: Chunk = compile(path).runInThisContext();
    chunk(module, requireAny, importAny, pathToFileURL(path).href);
    loaded.set(path, module.exports);
  }
  return loaded.get(path);
}
