import { mkdir, realpath, symlink, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join, sep } from "node:path";
import { pathOf } from "./programs.ts";

// These lend installed packages to a workspace, which then needs no install. Node looks for packages in
// every folder above a script, so one link in the root serves the repositories and Baton's worktrees.

/** Lends Baton's own libsql. */
export async function lendLibsql(workspace: string): Promise<void> {
  // The package does not export its package.json, but its entry point lies beside it.
  const installed = dirname(createRequire(import.meta.url).resolve("libsql"));
  const modules = join(workspace, "node_modules");
  await mkdir(modules);
  await symlink(installed, join(modules, "libsql"), "junction");
  // Or npm would take the link away when a plugin is installed here.
  const manifest = { private: true, dependencies: { libsql: `file:${installed}` } };
  await writeFile(join(workspace, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}

/** Lends all the packages that were installed together with a program on the PATH. */
export async function lendPackagesBeside(program: string, workspace: string): Promise<void> {
  const found = pathOf(program);
  const [prefix = "", inside] = (found ? await realpath(found) : "").split(`${sep}node_modules${sep}`);
  if (inside === undefined) throw new Error(`The PATH has no ${program} that npm installed.`);
  await symlink(join(prefix, "node_modules"), join(workspace, "node_modules"), "junction");
}
