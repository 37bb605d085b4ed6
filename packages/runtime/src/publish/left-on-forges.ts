import { resolve } from "node:path";
import { tryGit } from "@baton-orchestrator/repos";
import type { RunFolder, Setup } from "../runs/run-folder.ts";
import { readPublication } from "./publication.ts";

/** A pushed branch and its pull request, which outlive their run. */
export interface LeftOnForge {
  repo: string;
  remote: string;
  branch: string;
  url?: string;
}

export function leftOnForges(folder: RunFolder): LeftOnForge[] {
  return Object.entries(readPublication(folder)?.repos ?? {}).map(
    ([repo, { remote, branch, pullRequest }]) => ({
      repo,
      remote,
      branch,
      url: pullRequest?.url,
    }),
  );
}

/** A push leaves a tracking branch in the clone, by which the same request would be a duplicate for ever. */
export function forgetPushes(root: string, { config }: Setup, left: readonly LeftOnForge[]): void {
  for (const { repo, remote, branch } of left)
    tryGit(resolve(root, config.repos[repo]?.path ?? ""), [
      "update-ref",
      "-d",
      `refs/remotes/${remote}/${branch}`,
    ]);
}
