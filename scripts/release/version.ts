// Applies the changesets. They cannot name the root package, so it takes the version of apps/cli, which it ships.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { execa } from "execa";

const run = execa({ preferLocal: true, stdio: "inherit" });
const manifestOf = (folder: string) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));

const changesets = readdirSync(".changeset").filter((name) => name.endsWith(".md"));
const cli = manifestOf("apps/cli").name;
// The CLI bundles every other package, so a release of any of them is one of it too.
if (
  changesets.length > 0 &&
  !changesets.some((name) => readFileSync(`.changeset/${name}`, "utf8").includes(cli))
)
  writeFileSync(".changeset/bundled.md", `---\n"${cli}": patch\n---\n\nBundles the latest packages.\n`);

await run`changeset version`;
const { version } = manifestOf("apps/cli");
writeFileSync("package.json", `${JSON.stringify({ ...manifestOf("."), version }, null, 2)}\n`);
await run`pnpm install --lockfile-only`;
await run`pnpm format`;
