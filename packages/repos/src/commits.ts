import { git, gitPastLocks, recordsOf } from "./git.ts";

const identity = { name: "Baton", email: "baton@localhost" };
const scratchRef = "refs/baton/scratch";

export interface CommitPlan {
  parent: string;
  /** Each path's mode and content, or null to delete it. */
  entries: Record<string, { mode: string; bytes: Buffer } | null>;
  message: string;
  date: string;
}

/** Makes a commit with no working tree. The same plan always gives the same commit, so it is safe to repeat. */
export function writeCommit(folder: string, { parent, entries, message, date }: CommitPlan): string {
  const quoted = (path: string) => `"${path.replaceAll(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  const data = (bytes: Buffer) => [`data ${bytes.length}\n`, bytes, "\n"];
  const stream = [
    `commit ${scratchRef}\nmark :1\n`,
    `committer ${identity.name} <${identity.email}> ${Math.floor(Date.parse(date) / 1000)} +0000\n`,
    ...data(Buffer.from(message)),
    `from ${parent}\n`,
    ...Object.entries(entries).flatMap(([path, entry]) =>
      entry ? [`M ${entry.mode} inline ${quoted(path)}\n`, ...data(entry.bytes)] : [`D ${quoted(path)}\n`],
    ),
    // A commit must name a ref; resetting it keeps that ref from being written.
    `\nget-mark :1\nreset ${scratchRef}\n\n`,
  ];
  // The pack is only a step on the way to loose objects, so it is not worth a flush to disk.
  return git(folder, ["-c", "core.fsync=-pack", "fast-import", "--quiet"], {
    input: Buffer.concat(stream.map((part) => Buffer.from(part))),
  });
}

/** The address of someone other than Baton who wrote or amended one of these commits. */
export function personIn(folder: string, revisions: readonly string[]): string | undefined {
  return git(folder, ["log", "--format=%ae%n%ce", ...revisions, "--"])
    .split("\n")
    .find((email) => email !== "" && email !== identity.email);
}

/**
 * Prepares to point a branch at a commit, or to delete it. Says why not if that would lose or disturb
 * a person's work. `ours` is a tip that is known to hold only Baton's commits.
 */
export function planMove(
  folder: string,
  branch: string,
  base: string,
  head: string | undefined,
  ours?: string,
): { refusal: string; byPerson?: true } | { move(): void } {
  const ref = `refs/heads/${branch}`;
  const [tip = "", worktree] = git(folder, [
    "for-each-ref",
    "--format=%(objectname)%00%(worktreepath)",
    ref,
  ]).split("\0");
  if (tip === (head ?? "")) return { move: () => {} };
  const person = tip && tip !== ours && personIn(folder, [`${base}..${tip}`]);
  if (person) return { refusal: `${person} has committed to ${branch} in ${folder}.`, byPerson: true };
  if (worktree) return { refusal: `${branch} is checked out in ${worktree}.` };
  return {
    move: () => gitPastLocks(folder, ["update-ref", ...(head ? [ref, head, tip] : ["-d", ref, tip])], [ref]),
  };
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
