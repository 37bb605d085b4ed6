import { parse } from "es-module-lexer/js";
import { transform } from "esbuild";

/** An ES module as the script that apps/cli/src/loader/load.ts runs: a function, given its means to import. */
export async function asScript(source: string): Promise<string> {
  // V8 loses a script's way to `import()` when it reads the script from a cache.
  const dynamicImports = parse(source)[0].flatMap(({ d, ss }) => (d > -1 ? ss : []));
  const pieces = [0, ...dynamicImports.sort((a, b) => a - b)].map((start, index, all) =>
    source.slice(start, all[index + 1]),
  );
  const { code } = await transform(pieces.join("__"), {
    format: "cjs",
    target: "node20",
    define: { "import.meta.url": "__importMetaUrl" },
    minifyWhitespace: true,
    logOverride: { "empty-import-meta": "error" },
  });
  return `(function (module, require, __import, __importMetaUrl) { "use strict"; ${code}})`;
}
