import type { Change } from "@baton-orchestrator/core";
import { tryGit } from "@baton-orchestrator/repos";

const mostCommits = 50;

/** A merge, a rebase or `git am` keeps the run's trailer. A squash may indent it or drop it, and then the files tell. */
export function hasLanded(folder: string, run: string, { base, head, files }: Change, tip: string): boolean {
  if (tip === base) return false;
  const since = (...flags: string[]) => tryGit(folder, ["rev-list", `${base}..${tip}`, ...flags]) ?? "";
  if (since("--max-count=1", "--fixed-strings", `--grep=Baton-Run: ${run}`) !== "") return true;
  const paths = files.map((path) => `:(literal)${path}`);
  return since("--reverse", "--", ...paths)
    .split("\n", mostCommits)
    .some(
      (commit) =>
        commit && tryGit(folder, ["diff-tree", "-r", "--quiet", commit, head, "--", ...paths]) === "",
    );
}
