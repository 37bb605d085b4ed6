import { mkdir, symlink } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/**
 * Lends Baton's own libsql to a workspace, which then needs no install. Node looks for packages in
 * every folder above a script, so one link in the root serves the repositories and Baton's worktrees.
 */
export async function linkLibsql(workspace: string): Promise<void> {
  // The package does not export its package.json, but its entry point lies beside it.
  const installed = dirname(createRequire(import.meta.url).resolve("libsql"));
  const modules = join(workspace, "node_modules");
  await mkdir(modules);
  await symlink(installed, join(modules, "libsql"), "junction");
}
