import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type BuildOptions, build } from "esbuild";
import type { Json } from "../schemas/input-schema.ts";

const withRequire =
  'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);';

/** Writes dist/schemas, and returns the report's. The sources are bundled first, since the packages may not be built. */
export async function writeSchemas(root: string, options: BuildOptions): Promise<Json> {
  const folder = join(root, "dist/schemas");
  const generator = join(folder, "generator.js");
  mkdirSync(folder);
  await build({
    ...options,
    format: "esm",
    banner: { js: withRequire },
    entryPoints: { "schemas/generator": "scripts/schemas/json-schemas.ts" },
  });
  const { jsonSchemas }: typeof import("../schemas/json-schemas.ts") = await import(
    pathToFileURL(generator).href
  );
  rmSync(generator);

  const schemas = jsonSchemas(root);
  for (const [name, schema] of Object.entries(schemas))
    writeFileSync(join(folder, `${name}.json`), `${JSON.stringify(schema, null, 2)}\n`);
  return schemas.report;
}
