import type { PullRequest, Remote } from "@baton-orchestrator/forges";
import { gitEnvironment } from "@baton-orchestrator/forges";
import { git, tryGit } from "@baton-orchestrator/repos";
import type { Span } from "./find-edits.ts";

const fetchTimeoutMs = 120_000;

/** What a run's work came to on the base branch. */
export interface Landing extends Span {
  mergeCommit: string;
  mergedAt?: string;
}

/** Those of some commits that the clone does not have. */
export function missingFrom(folder: string, commits: readonly string[]): Set<string> {
  const answers = git(folder, ["cat-file", "--batch-check"], {
    input: commits.map((id) => `${id}\n`).join(""),
  });
  return new Set(answers.match(/^\w+(?= missing$)/gm));
}

/** Fetches what a merged pull request needs, without moving any ref, and finds what it put on its base. */
export function landingOf(
  { folder, remote = "", forge }: Remote,
  pullRequest: PullRequest,
  run: string,
  proposed: Span,
): Landing {
  const { head, headRef, baseCommit = proposed.base, mergeCommit = head, mergedAt } = pullRequest;
  const needed = [head, mergeCommit, baseCommit, proposed.head];
  const fetch = ["fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--refmap=", remote];
  const options = { env: gitEnvironment(forge), timeoutMs: fetchTimeoutMs };
  // By id, since GitLab drops the ref after two weeks. An old server gives only what a ref names.
  const missing = missingFrom(folder, needed);
  if (missing.size > 0 && tryGit(folder, [...fetch, ...missing], options) === undefined)
    git(folder, [...fetch, headRef, `refs/heads/${pullRequest.base}`], options);

  // A true merge may have been made by hand, with edits of its own.
  const [first = "", second, third] = git(folder, ["rev-parse", `${mergeCommit}^@`]).split("\n");
  if (second === head && !third) return { base: first, head: mergeCommit, mergeCommit, mergedAt };

  // A forge squashes and rebases only what merges cleanly, so its own diff is what landed. That starts where the
  // branch left the base, unless a fast-forward has made the branch a part of the base.
  const fork = git(folder, ["merge-base", head, mergeCommit]);
  const holdsRun = () =>
    tryGit(folder, ["rev-list", "-1", `--grep=^Baton-Run: ${run}$`, `${baseCommit}..${fork}`]);
  const base = fork === head || holdsRun() ? git(folder, ["merge-base", head, baseCommit]) : fork;
  return { base, head, mergeCommit, mergedAt };
}
