import { resolve } from "node:path";
import { gitEnvironment, locateRemotes } from "@baton-orchestrator/forges";
import { type Config, resolveBase } from "@baton-orchestrator/repos";
import type { Setup } from "./run-folder.ts";

/** The commit that each repository's work starts from. Only a run fetches, with its forge's token if one is set. */
export function resolveBases(root: string, config: Config, mode: Setup["mode"]): Setup["bases"] {
  const remotes = mode === "run" ? locateRemotes(root, config) : {};
  return Object.fromEntries(
    Object.entries(config.repos).map(([name, { path, base, remote }]) => {
      const access = { remote, env: gitEnvironment(remotes[name]?.forge) };
      return [name, resolveBase(name, resolve(root, path), base, mode === "run", access)];
    }),
  );
}
