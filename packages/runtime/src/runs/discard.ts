import { rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { git, moveBranch, removeWorktree } from "@baton-orchestrator/repos";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { RunFolder, type Setup } from "./run-folder.ts";

/** Removes a run's worktrees. Returns those that stay because a person's edits are in them. */
export function removeWorktrees(folder: RunFolder, { config }: Setup): string[] {
  return Object.keys(config.repos).flatMap((name) =>
    ["head", "base", "handoff"].flatMap((side) => {
      const worktree = join(folder.path, side, name);
      return removeWorktree(worktree, side !== "handoff") ? [] : worktree;
    }),
  );
}

/** Deletes a run and its branches, unless a person's commit or uncommitted edit would go with them. */
export function discardRun(root: string, id: string): { run: string; branches: string[] } {
  const folder = RunFolder.open(root, id);
  const release = folder.lock(300);
  if (!release) throw new UsageError(`Another process is working on the run ${folder.id}.`, "Stop it first.");
  try {
    const setup = folder.readSetup();
    const [kept] = removeWorktrees(folder, setup);
    if (kept)
      throw new UsageError(
        `${kept} has edits that the run has not taken.`,
        "Save or undo them, then discard again.",
      );

    const branches = Object.entries(setup.config.repos).flatMap(([name, { path }]) => {
      const repo = resolve(root, path);
      // By name, since a kill can come between making a branch and reporting it.
      const branch = git(repo, [
        "for-each-ref",
        "--format=%(refname:lstrip=2)",
        `refs/heads/baton/*-${folder.id}`,
      ]);
      const refusal = branch && moveBranch(repo, branch, setup.bases[name]?.commit ?? "", undefined);
      if (refusal)
        throw new UsageError(
          refusal,
          "Keep that work on a branch of your own and delete this one, then discard again.",
        );
      return branch ? `${name} ${branch}` : [];
    });
    rmSync(folder.path, { recursive: true, force: true });
    return { run: folder.id, branches };
  } finally {
    release();
  }
}
