import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { git, recordsOf, tryGit } from "./git.ts";

const identity = { name: "Baton", email: "baton@localhost" };

export interface CommitPlan {
  parent: string;
  /** Each path's mode and content id, or null to delete it. */
  entries: Record<string, { mode: string; id: string } | null>;
  message: string;
  date: string;
}

/** Runs git commands against an index of their own, so that no checkout's index is touched. */
export function withScratchIndex<Result>(use: (env: Record<string, string>) => Result): Result {
  const folder = mkdtempSync(join(tmpdir(), "baton-index-"));
  try {
    return use({ GIT_INDEX_FILE: join(folder, "index") });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Makes a commit with no working tree. The same plan always gives the same commit, so it is safe to repeat. */
export function writeCommit(folder: string, { parent, entries, message, date }: CommitPlan): string {
  const lines = Object.entries(entries).map(
    ([path, entry]) => `${entry?.mode ?? 0} ${entry?.id ?? "0".repeat(parent.length)}\t${path}\0`,
  );
  const tree = withScratchIndex((env) => {
    git(folder, ["read-tree", parent], { env });
    git(folder, ["update-index", "-z", "--index-info"], { env, input: lines.join("") });
    return git(folder, ["write-tree"], { env });
  });
  return git(folder, ["commit-tree", "--no-gpg-sign", "-p", parent, tree], {
    input: message,
    env: signature(date),
  });
}

function signature(date: string): Record<string, string> {
  return Object.fromEntries(
    ["AUTHOR", "COMMITTER"].flatMap((who) => [
      [`GIT_${who}_NAME`, identity.name],
      [`GIT_${who}_EMAIL`, identity.email],
      [`GIT_${who}_DATE`, date],
    ]),
  );
}

/** Points a branch at a commit, or deletes it. Returns why not if that would lose or disturb a person's work. */
export function moveBranch(
  folder: string,
  branch: string,
  base: string,
  head: string | undefined,
): string | undefined {
  const ref = `refs/heads/${branch}`;
  const tip = tryGit(folder, ["rev-parse", "--verify", "--quiet", ref]);
  if (tip === head) return undefined;
  if (tip) {
    const people = git(folder, ["log", "--format=%ae%n%ce", `${base}..${tip}`]).split("\n");
    const person = people.find((email) => email !== "" && email !== identity.email);
    if (person) return `${person} has committed to ${branch} in ${folder}.`;
    if (git(folder, ["for-each-ref", "--format=%(worktreepath)", ref]))
      return `${branch} is checked out in ${folder}.`;
  }
  const args = head ? [ref, head, tip ?? ""] : ["-d", ref, tip ?? ""];
  git(folder, ["update-ref", ...args], { env: signature(new Date().toISOString()) });
  return undefined;
}

/** The values of a trailer on Baton's branches that the base has not merged, with the branch of each. */
export function unmergedTrailers(
  folder: string,
  base: string,
  key: string,
): { branch: string; values: string[] }[] {
  const format = `--format=%S%n%(trailers:key=${key},valueonly)`;
  return recordsOf(
    git(folder, [
      "log",
      "-z",
      "--source",
      format,
      "--branches=baton/*",
      "--remotes=*/baton/*",
      "--not",
      base,
    ]),
  ).map((record) => {
    const [branch = "", ...values] = record.trim().split("\n");
    return { branch, values };
  });
}
