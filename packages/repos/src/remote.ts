import { UsageError } from "@baton-orchestrator/sdk/host";
import { tryGit } from "./git.ts";

/** The remote that a repository is fetched from and published to: the configured one, `origin`, or the first. */
export function remoteOf(name: string, folder: string, configured: string | undefined): string | undefined {
  const remotes = tryGit(folder, ["remote"])?.split("\n").filter(Boolean) ?? [];
  if (configured === undefined) return remotes.includes("origin") ? "origin" : remotes[0];
  if (remotes.includes(configured)) return configured;
  throw new UsageError(
    `The repository "${name}" has no remote of the name in repos.${name}.remote.`,
    remotes.length > 0 ? `Name one of: ${remotes.join(", ")}.` : "Add one with: git remote add NAME URL",
  );
}
