// Builds the installable CLI into dist/. Knowledge, workflows and instructions stay outside it, so
// that an edit to one takes effect with no build.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build } from "esbuild";
import { asScript } from "./bundle/as-script.ts";
import { bundleConsole } from "./bundle/console.ts";
import { plugins } from "./bundle/plugins.ts";
import { writeSubagentPackage } from "./bundle/subagent-package.ts";
import { writeApi } from "./bundle/write-api.ts";
import { writeSchemas } from "./bundle/write-schemas.ts";
import { packSdk } from "./pack-sdk.ts";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");
const { dependencies, peerDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const subagents = readdirSync(join(root, "subagents"), { withFileTypes: true }).flatMap((entry) =>
  entry.isDirectory() ? entry.name : [],
);

const forNode = {
  absWorkingDir: root,
  outdir: dist,
  bundle: true,
  platform: "node",
  target: "node20",
  conditions: ["baton-source"],
  alias: { "better-sqlite3": "libsql" },
  // The root package's own dependencies are the native ones. One that is an ES module needs `import()`, or a plugin.
  external: Object.keys({ ...dependencies, ...peerDependencies }).filter(
    (name) => name !== "@vscode/ripgrep",
  ),
  plugins,
  logLevel: "warning",
} satisfies BuildOptions;

const { outputFiles, metafile } = await build({
  ...forNode,
  entryPoints: {
    baton: "apps/cli/src/main.ts",
    ...Object.fromEntries(subagents.map((name) => [`subagent-${name}`, `subagents/${name}/src/index.ts`])),
  },
  // Lazy imports become chunks, and the subagents share one copy of the sdk with the runtime.
  splitting: true,
  format: "esm",
  // Only modules can be split, so each is made into a script afterwards. Those run only through loader.cjs.
  outExtension: { ".js": ".cjs" },
  write: false,
  metafile: true,
  // Less to read at every start. Names are kept, for stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
});

rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
await Promise.all(outputFiles.map(async ({ path, text }) => writeFileSync(path, await asScript(text))));
await build({
  ...forNode,
  entryPoints: { loader: "apps/cli/src/loader/load.ts" },
  outExtension: { ".js": ".cjs" },
});
// A worker hands this file to Temporal's own bundler.
await build({
  ...forNode,
  entryPoints: { "temporal-workflow": "packages/temporal/src/queue/workflow.ts" },
  format: "esm",
  packages: "external",
});

for (const name of subagents) {
  const chunk = `subagent-${name}.cjs`;
  writeSubagentPackage(root, name, chunk, metafile.outputs[`dist/${chunk}`]?.exports ?? []);
}
await bundleConsole(join(dist, "console"));
cpSync(join(root, "apps/example/workspaces"), join(dist, "examples"), { recursive: true });
cpSync(join(root, "packages/create-subagent/template"), join(dist, "template"), { recursive: true });
await writeApi(root, forNode, await writeSchemas(root, forNode));
writeFileSync(join(dist, "baton-sdk.tgz"), await packSdk());

// What is in each chunk, for test/startup.test.ts and for whoever looks into a slow start. It is not packed.
const sources = Object.entries(metafile.outputs).map(([path, { inputs }]) => [
  basename(path),
  Object.entries(inputs).flatMap(([input, { bytesInOutput }]) => (bytesInOutput > 0 ? input : [])),
]);
writeFileSync(join(dist, "sources.json"), JSON.stringify(Object.fromEntries(sources), null, 2));
