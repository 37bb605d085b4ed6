// Builds the installable CLI into dist/. Knowledge, workflows and instructions stay outside it, so
// that an edit to one takes effect with no build.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");
const manifestOf = (folder: string) => JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
const subagents = readdirSync(join(root, "subagents"), { withFileTypes: true }).flatMap((entry) =>
  entry.isDirectory() ? entry.name : [],
);

// zod's sixty translations are most of its size.
const englishOnly: Plugin = {
  name: "zod-english-only",
  setup: (bundler) =>
    bundler.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    })),
};

rmSync(dist, { recursive: true, force: true });
await build({
  absWorkingDir: root,
  entryPoints: {
    baton: "apps/cli/src/main.ts",
    ...Object.fromEntries(
      subagents.map((name) => [`subagents/${name}/index`, `subagents/${name}/src/index.ts`]),
    ),
  },
  outdir: dist,
  bundle: true,
  // Lazy imports become chunks, and the subagents share one copy of the sdk with the runtime.
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  conditions: ["baton-source"],
  alias: { "better-sqlite3": "libsql" },
  // The root package's own dependencies are the native ones.
  external: Object.keys(manifestOf(".").dependencies),
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  // Less to parse at every start. Names are kept, for stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  plugins: [englishOnly],
  logLevel: "warning",
});

// Each built-in subagent becomes a package that the ordinary loader can read.
for (const name of subagents) {
  const { name: packageName, version, baton } = manifestOf(`subagents/${name}`);
  const instructions = `../../../subagents/${name}/${baton.instructions}`;
  const manifest = {
    name: packageName,
    version,
    type: "module",
    exports: "./index.js",
    baton: { ...baton, instructions },
  };
  writeFileSync(join(dist, "subagents", name, "package.json"), JSON.stringify(manifest, null, 2));
}
cpSync(join(root, "apps/example/workspaces"), join(dist, "examples"), { recursive: true });
cpSync(join(root, "packages/create-subagent/template"), join(dist, "template"), { recursive: true });
