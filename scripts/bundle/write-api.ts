import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { execa } from "execa";
import { compile, type JSONSchema } from "json-schema-to-typescript";

const entry = "apps/cli/src/api/index.ts";

/** Writes dist/api, the root package's export. Its types import nothing, so that a program needs no other package. */
export async function writeApi(root: string, options: BuildOptions, report: object): Promise<void> {
  const folder = join(root, "dist/api");
  await build({ ...options, format: "esm", minifyWhitespace: true, entryPoints: { "api/index": entry } });
  const alone = ["--ignoreConfig", "--noCheck", "--noResolve", "--declaration", "--emitDeclarationOnly"];
  await execa({ preferLocal: true, cwd: root })`tsc ${entry} ${alone} --outDir ${folder}`;
  const style = { bannerComment: "", additionalProperties: false };
  writeFileSync(join(folder, "report.d.ts"), await compile(report as JSONSchema, "Report", style));
}
