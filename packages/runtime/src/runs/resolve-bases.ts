import { resolve } from "node:path";
import { type Config, resolveBase } from "@baton-orchestrator/repos";
import type { Setup } from "./run-folder.ts";

/** The commit that each repository's work starts from. Only a run fetches. */
export function resolveBases(root: string, { repos }: Config, mode: Setup["mode"]): Setup["bases"] {
  return Object.fromEntries(
    Object.entries(repos).map(([name, { path, base }]) => [
      name,
      resolveBase(name, resolve(root, path), base, mode === "run"),
    ]),
  );
}
