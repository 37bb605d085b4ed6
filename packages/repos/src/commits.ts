import { git, recordsOf } from "./git.ts";

const identity = { name: "Baton", email: "baton@localhost" };
const scratchRef = "refs/baton/scratch";

export interface CommitPlan {
  parent: string;
  /** Each path's mode and content id, or null to delete it. */
  entries: Record<string, { mode: string; id: string } | null>;
  message: string;
  date: string;
}

/** Makes a commit with no working tree. The same plan always gives the same commit, so it is safe to repeat. */
export function writeCommit(folder: string, { parent, entries, message, date }: CommitPlan): string {
  const quoted = (path: string) => `"${path.replaceAll(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  const stream = [
    `commit ${scratchRef}`,
    "mark :1",
    `committer ${identity.name} <${identity.email}> ${Math.floor(Date.parse(date) / 1000)} +0000`,
    `data ${Buffer.byteLength(message)}\n${message}`,
    `from ${parent}`,
    ...Object.entries(entries).map(([path, entry]) =>
      entry ? `M ${entry.mode} ${entry.id} ${quoted(path)}` : `D ${quoted(path)}`,
    ),
    "\nget-mark :1",
    // A commit must name a ref; resetting it keeps that ref from being written.
    `reset ${scratchRef}\n\n`,
  ];
  return git(folder, ["fast-import", "--quiet"], { input: stream.join("\n") });
}

/**
 * Points a branch at a commit, or deletes it. Returns why not if that would lose or disturb a person's
 * work. `ours` is a tip that is known to hold only Baton's commits.
 */
export function moveBranch(
  folder: string,
  branch: string,
  base: string,
  head: string | undefined,
  ours?: string,
): string | undefined {
  const ref = `refs/heads/${branch}`;
  const [tip = "", worktree] = git(folder, [
    "for-each-ref",
    "--format=%(objectname)%00%(worktreepath)",
    ref,
  ]).split("\0");
  if (tip === (head ?? "")) return undefined;
  if (tip && tip !== ours) {
    const people = git(folder, ["log", "--format=%ae%n%ce", `${base}..${tip}`]).split("\n");
    const person = people.find((email) => email !== "" && email !== identity.email);
    if (person) return `${person} has committed to ${branch} in ${folder}.`;
  }
  if (worktree) return `${branch} is checked out in ${worktree}.`;
  git(folder, ["update-ref", ...(head ? [ref, head, tip] : ["-d", ref, tip])]);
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
