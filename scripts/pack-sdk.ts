// The sdk is not on npm, so the CLI carries it as one tarball, which `baton create subagent` puts in each new
// package. It serves that package's build and tests. At run time the loader supplies Baton's own sdk.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { execa } from "execa";
import { create } from "tar";

const root = fileURLToPath(new URL("..", import.meta.url));
const manifestOf = (folder: string) => JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

const entries = { ".": "index", "./testing": "testing", "./toolkit": "toolkit" };
const precedent = "@baton-orchestrator/precedent";

export async function packSdk(): Promise<Uint8Array> {
  const stage = mkdtempSync(join(tmpdir(), "baton-sdk-"));
  const folder = join(stage, "package");
  try {
    const manifest = packedManifest();
    await Promise.all([bundleCode(folder, Object.keys(manifest.dependencies)), emitTypes(stage, folder)]);
    // The tester reads the facts that a real run would.
    for (const name of ["knowledge", "LICENSE"])
      cpSync(join(root, name), join(folder, name), { recursive: true });
    writeFileSync(join(folder, "package.json"), JSON.stringify(manifest, null, 2));
    // In order and with no dates, so that the same sources give the same bytes, and lockfiles hold.
    const files = filesIn(folder).map((path) => path.slice(stage.length + 1));
    return await create({ cwd: stage, gzip: true, portable: true, noMtime: true }, files.sort()).concat();
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}

/** The sdk and the precedent package as one, with the others' versions as they are installed here. */
function packedManifest() {
  const { name, version, description, license } = manifestOf("packages/sdk");
  const dependencies = ["packages/sdk", "packages/precedent"].flatMap((folder) =>
    Object.keys(manifestOf(folder).dependencies)
      .filter((each) => each !== precedent)
      .map((each) => [each, manifestOf(`${folder}/node_modules/${each}`).version]),
  );
  const exports = Object.entries(entries).map(([path, file]) => [
    path,
    { types: `./types/sdk/src/${file}.d.ts`, default: `./dist/${file}.js` },
  ]);
  const imports = {
    "#precedent": "./types/precedent/src/index.d.ts",
    "#precedent/*": "./types/precedent/src/*/index.d.ts",
  };
  return {
    ...{ name, version, description, license, type: "module", imports },
    exports: Object.fromEntries(exports),
    dependencies: Object.fromEntries(dependencies),
  };
}

function bundleCode(folder: string, external: string[]) {
  return build({
    absWorkingDir: root,
    entryPoints: Object.values(entries).map((file) => `packages/sdk/src/${file}.ts`),
    outdir: join(folder, "dist"),
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    conditions: ["baton-source"],
    external,
    logLevel: "warning",
  });
}

async function emitTypes(stage: string, folder: string): Promise<void> {
  const compilerOptions = {
    // `pnpm typecheck` checks them.
    noCheck: true,
    emitDeclarationOnly: true,
    customConditions: ["baton-source"],
    typeRoots: [join(root, "node_modules/@types")],
    rootDir: join(root, "packages"),
    outDir: join(folder, "types"),
  };
  const include = ["sdk", "precedent"].map((name) => join(root, "packages", name, "src"));
  const config = { extends: join(root, "tsconfig.base.json"), compilerOptions, include };
  writeFileSync(join(stage, "tsconfig.json"), JSON.stringify(config));
  await execa({ preferLocal: true, cwd: root })`tsc --project ${stage}`;
  for (const path of filesIn(compilerOptions.outDir))
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(`"${precedent}`, '"#precedent'));
}
