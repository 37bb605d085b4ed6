import { existsSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { checkPackage as areTheTypesWrong, createPackageFromTarballData } from "@arethetypeswrong/core";
import { filterProblems, problemKindInfo } from "@arethetypeswrong/core/problems";
import { parse } from "es-module-lexer/js";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import type { Packed } from "./pack.ts";

const rootPackage = "baton-orchestrator";

const ofEveryPackage = /^(package\.json|README\.md|CHANGELOG\.md|LICENSE)$/;
const ofALibrary =
  /^(dist\/.*\.(js|d\.ts)|INSTRUCTIONS\.md|(actions|knowledge)\/.*\.md|workflows\/.*\.yaml|template\/.*)$/;
const notOfTheCli =
  /^(apps|packages|test|docs|dist\/cache)\/|^subagents\/.*(?<!\.md)$|\.map$|__pycache__|node_modules/;

/** What is wrong with a packed package. */
export async function faultsOf(packed: Packed): Promise<string[]> {
  const bytes = new Uint8Array(readFileSync(packed.tarball));
  const contents = createPackageFromTarballData(bytes);
  const top = `/node_modules/${packed.name}/`;
  const files = contents.listFiles().map((path) => path.slice(top.length));
  const read = (path: string) => contents.readFile(top + path);

  const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, level: "warning" });
  const analysis = await areTheTypesWrong(contents, { excludeEntrypoints: [/\.json$/] });
  // The packages are ES modules, so `require` and Node 10's way of resolving do not apply.
  const typeFaults = analysis.types
    ? (["node16-esm", "bundler"] as const)
        .flatMap((resolutionKind) => filterProblems(analysis, { resolutionKind }))
        .map((problem) => `${problemKindInfo[problem.kind].title} ${JSON.stringify(problem)}`)
    : ["It has no types."];

  return [
    ...messages.map((message) => `publint: ${formatMessage(message, pkg, { color: false })}`),
    ...typeFaults.map((fault) => `are-the-types-wrong: ${fault}`),
    ...["README.md", "LICENSE"].filter((name) => !files.includes(name)).map((name) => `It has no ${name}.`),
    ...files.filter((path) => !isNeeded(packed, path)).map((path) => `It does not need ${path}.`),
    ...(packed.name === rootPackage ? [] : dependencyFaults(packed, files, read)),
  ];
}

function isNeeded({ name, folder }: Packed, path: string): boolean {
  if (ofEveryPackage.test(path)) return true;
  if (name === rootPackage) return !notOfTheCli.test(path);
  // tsc leaves behind what it built from a file that has since gone.
  const built = /^dist\/(.*)\.js$/.exec(path)?.[1];
  return ofALibrary.test(path) && (!built || existsSync(join(folder, "src", `${built}.ts`)));
}

/** A checkout has every package at hand, so only an install would show that one is not declared. */
function dependencyFaults({ folder }: Packed, files: string[], read: (path: string) => string): string[] {
  const {
    name,
    dependencies = {},
    peerDependencies,
    optionalDependencies,
  } = JSON.parse(read("package.json"));
  const declared = { [name]: "", ...dependencies, ...peerDependencies, ...optionalDependencies };
  const texts = files.filter((path) => /^dist\//.test(path)).map((path) => ({ path, text: read(path) }));
  const imported = texts
    .flatMap(({ path, text }) => (path.endsWith(".js") ? parse(text)[0] : []))
    .flatMap(({ n: specifier = "." }) =>
      isBuiltin(specifier) ? [] : (/^(@[^/]+\/)?[^./][^/]*/.exec(specifier)?.[0] ?? []),
    );
  const peers = Object.keys(dependencies).flatMap((each) => {
    const manifest = JSON.parse(readFileSync(join(folder, "node_modules", each, "package.json"), "utf8"));
    return Object.keys(manifest.peerDependencies ?? {});
  });
  return [
    ...[...new Set(imported)]
      .filter((each) => !(each in declared))
      .map((each) => `It imports ${each}, but does not depend on it.`),
    ...Object.keys(dependencies)
      .filter(
        (each) =>
          !peers.includes(each) &&
          !texts.some(({ text }) => text.includes(`"${each.replace(/^@types\//, "")}`)),
      )
      .map((each) => `It depends on ${each}, but does not use it.`),
  ];
}
