import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Makes a built-in subagent's chunk into a package that the ordinary loader can read. */
export function writeSubagentPackage(root: string, name: string, chunk: string, exported: string[]): void {
  const source = JSON.parse(readFileSync(join(root, "subagents", name, "package.json"), "utf8"));
  const manifest = {
    name: source.name,
    version: source.version,
    type: "module",
    main: "index.js",
    baton: { ...source.baton, instructions: `../../../subagents/${name}/${source.baton.instructions}` },
  };
  const entry = [
    'import { createRequire } from "node:module";',
    `const chunk = createRequire(import.meta.url)("../../loader.cjs").load("${chunk}");`,
    ...exported.map((each) => `export ${each === "default" ? each : `const ${each} =`} chunk.${each};`),
  ];
  const folder = join(root, "dist/subagents", name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest, null, 2));
  writeFileSync(join(folder, "index.js"), `${entry.join("\n")}\n`);
}
