import { existsSync } from "node:fs";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { missingObjects } from "./git.ts";
import type { Case } from "./read-cases.ts";

type Source = Pick<Case, "repo" | "parent" | "commit">;

export function cloneOf(pattern: string, repo: string): string {
  const [owner = "", name = ""] = repo.split("/");
  return pattern.replaceAll("{owner}", owner).replaceAll("{name}", name);
}

/** Names every clone that is wanting at once, before any case has taken time. */
export function requireClones(pattern: string, cases: Source[]): void {
  const commands = [...new Set(cases.map(({ repo }) => repo))].flatMap((repo) => {
    const clone = cloneOf(pattern, repo);
    const command = `git clone https://github.com/${repo}.git '${clone.replaceAll("'", "'\\''")}'`;
    if (!existsSync(clone)) return [command];
    const commits = cases
      .filter((each) => each.repo === repo)
      .flatMap(({ parent, commit }) => [parent, commit]);
    return hasAll(clone, commits) ? [] : [`${command}  # what is there now lacks the cases' commits`];
  });
  if (commands.length > 0)
    throw new UsageError("These cases need clones with their whole history:", `\n  ${commands.join("\n  ")}`);
}

function hasAll(clone: string, commits: string[]): boolean {
  try {
    return missingObjects(clone, commits).size === 0;
  } catch {
    // It is no repository.
    return false;
  }
}
