import { locateRemotes, type Remote } from "@baton-orchestrator/forges";
import { readConfig } from "@baton-orchestrator/repos";
import type { Setup } from "../runs/run-folder.ts";

/** A run's repositories as today's config has them, since a forge is often named only after the first run. */
export function remotesOf(root: string, { config }: Setup): Record<string, Remote & { base?: string }> {
  const today = readConfig(root);
  const repos = Object.fromEntries(
    Object.entries(config.repos).map(([name, repo]) => [name, today.repos[name] ?? repo]),
  );
  const remotes = Object.entries(locateRemotes(root, { repos, forge: today.forge }));
  return Object.fromEntries(remotes.map(([name, remote]) => [name, { ...remote, base: repos[name]?.base }]));
}
