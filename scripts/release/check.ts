// Checks what a release would publish. It needs `pnpm build` first. With --update, it rewrites the snapshots in api/.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { execa } from "execa";
import { parse } from "yaml";
import { faultsOf } from "./check-package.ts";
import { packAll } from "./pack.ts";
import { snapshotCli } from "./snapshot-cli.ts";
import { snapshotTypes } from "./snapshot-types.ts";

const { update } = parseArgs({ options: { update: { type: "boolean" } } }).values;

async function apiFaults(scratch: string): Promise<string[]> {
  const faults = [];
  for (const [name, now] of Object.entries({ ...snapshotTypes(scratch), ...snapshotCli() })) {
    const path = join("api", name);
    if (update) writeFileSync(path, now);
    const { all, failed } = await execa({ input: now, all: true, reject: false })`diff -U1 ${path} -`;
    if (failed)
      faults.push(
        `The public API differs from ${path}:\n${all}\nIf that is meant, add a changeset and run: pnpm release:check --update`,
      );
  }
  return faults;
}

/** npm cannot read `catalog:`, so the root package spells its versions out. */
function versionFaults(): string[] {
  const { catalog } = parse(readFileSync("pnpm-workspace.yaml", "utf8"));
  const { dependencies, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  return Object.entries<string>({ ...dependencies, ...devDependencies })
    .filter(
      ([name, version]) => /^(catalog|workspace):/.test(version) || (catalog[name] ?? version) !== version,
    )
    .map(([name]) => `package.json: give ${name} the version ${catalog[name]}, as the catalog does.`);
}

if (!["dist/api", "packages/sdk/dist"].every((path) => existsSync(path))) {
  console.error("The packages are not built. Run: pnpm build");
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), "baton-release-"));
try {
  const faults = [...versionFaults(), ...(await apiFaults(scratch))];
  const packages = update ? [] : await packAll(scratch);
  for (const packed of packages)
    faults.push(...(await faultsOf(packed)).map((each) => `${packed.name}: ${each}`));

  const sound = update
    ? "Wrote api/."
    : `The public API is as in api/, and ${packages.length} packed packages are sound.`;
  console.log(faults.join("\n") || sound);
  process.exitCode = faults.length > 0 ? 1 : 0;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
