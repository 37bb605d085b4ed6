import { existsSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { git, holdsWork, planMove, removeWorktree } from "@baton-orchestrator/repos";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { forgetPushes, type LeftOnForge, leftOnForges } from "../publish/left-on-forges.ts";
import { RunFolder, type Setup } from "./run-folder.ts";

/** The worktrees that hold a person's work which the run has not taken. */
function worktreesInUse(folder: RunFolder, { bases }: Setup): string[] {
  return Object.entries(bases).flatMap(([name, { commit }]) => {
    const worktree = join(folder.path, "handoff", name);
    return holdsWork(worktree, commit) ? worktree : [];
  });
}

/** Removes a run's worktrees, except those that hold a person's work. */
export function removeWorktrees(folder: RunFolder, setup: Setup, sides = ["head", "base", "handoff"]): void {
  const kept = worktreesInUse(folder, setup);
  for (const side of sides) {
    const worktrees = Object.keys(setup.config.repos).map((name) => join(folder.path, side, name));
    for (const worktree of worktrees) if (!kept.includes(worktree)) removeWorktree(worktree);
  }
  // What an agent had open when Baton was killed.
  rmSync(join(folder.path, "agent", "attempt"), { recursive: true, force: true });
}

/** Deletes a run and its branches, unless a person's commit or uncommitted edit would go with them. */
export function discardRun(
  root: string,
  id: string,
): { run: string; branches: string[]; leftOnForges: LeftOnForge[] } {
  const folder = RunFolder.open(root, id);
  const release = folder.lock(300);
  if (!release) throw new UsageError(`Another process is working on the run ${folder.id}.`, "Stop it first.");
  try {
    const setup = folder.readSetup();
    const [kept] = worktreesInUse(folder, setup);
    if (kept)
      throw new UsageError(
        `${kept} has edits or commits that the run has not taken.`,
        "Commit them to a branch of your own, or delete that folder. Then discard again.",
      );

    const deletions = Object.entries(setup.config.repos).flatMap(([name, { path }]) => {
      const repo = resolve(root, path);
      // By name, since a kill can come between making a branch and reporting it.
      const listing = ["for-each-ref", "--format=%(refname:lstrip=2)", `refs/heads/baton/*-${folder.id}`];
      const branches = existsSync(repo) ? git(repo, listing).split("\n").filter(Boolean) : [];
      return branches.map((branch) => {
        const plan = planMove(repo, branch, setup.bases[name]?.commit ?? "", undefined);
        if ("move" in plan) return { label: `${name} ${branch}`, ...plan };
        throw new UsageError(
          plan.refusal,
          "Keep that work on a branch of your own and delete this one, then discard again.",
        );
      });
    });
    const left = leftOnForges(folder);
    for (const { move } of deletions) move();
    forgetPushes(root, setup, left);
    removeWorktrees(folder, setup);
    rmSync(folder.path, { recursive: true, force: true });
    return { run: folder.id, branches: deletions.map(({ label }) => label), leftOnForges: left };
  } finally {
    release();
  }
}
