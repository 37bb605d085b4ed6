import { git, gitBytes, mergeBytes } from "@baton-orchestrator/repos";
import type { Edit } from "./verdict.ts";

/** The difference between two commits. */
export interface Span {
  base: string;
  head: string;
}

/** A file's mode and content id, which are zeros where there is no file. */
interface Entry {
  mode: string;
  id: string;
}

/** An edit, with what the file would have held without it and what it did hold. */
export interface FoundEdit extends Edit {
  before?: Entry;
  after?: Entry;
}

const isFile = ({ mode }: Entry) => mode.startsWith("100");
const isSame = (a: Entry, b: Entry) => a.id === b.id && a.mode === b.mode;

export function changesOf(
  folder: string,
  { base, head }: Span,
): Map<string, { before: Entry; after: Entry }> {
  const records = git(folder, ["diff-tree", "-r", "-z", "--no-renames", base, head]);
  return new Map(
    Array.from(records.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w\0([^\0]+)\0/g), (match) => {
      const [, fromMode = "", toMode = "", fromId = "", toId = "", path = ""] = match;
      return [path, { before: { mode: fromMode, id: fromId }, after: { mode: toMode, id: toId } }];
    }),
  );
}

/**
 * What a person did to Baton's work before it landed. It goes by content alone, since commits and their authors
 * do not survive a squash or a rebase: a file is unedited if git would have merged it so by itself.
 */
export function findEdits(folder: string, proposed: Span, landed: Span): FoundEdit[] {
  const [ours, theirs] = [changesOf(folder, proposed), changesOf(folder, landed)];
  const isMissing = [...ours.keys()].some((path) => !theirs.has(path));
  const moved = isMissing ? changesOf(folder, { base: proposed.base, head: landed.base }) : undefined;
  const renames = moved?.size ? renamesIn(folder, { base: proposed.base, head: landed.base }) : undefined;

  const edits = [...ours].flatMap(([original, own]): FoundEdit[] => {
    const path = renames?.get(original) ?? original;
    const final = theirs.get(path);
    theirs.delete(path);
    if (!final) {
      // The base may have gained the very same edit, or one that left no room for this.
      const now = moved?.get(original)?.after ?? own.before;
      const merged = mergeOf(folder, own.before, own.after, now);
      if (merged && isSame(merged, now)) return [];
      return [{ path, kind: merged ? "reverted" : "conflict", before: own.after, after: now }];
    }
    const merged = mergeOf(folder, own.before, own.after, final.before);
    if (!merged) return [{ path, kind: "conflict" }];
    return isSame(merged, final.after) ? [] : [{ path, kind: "changed", before: merged, after: final.after }];
  });
  const added = [...theirs].map(([path, entries]): FoundEdit => ({ path, kind: "added", ...entries }));
  return [...edits, ...added];
}

function renamesIn(folder: string, { base, head }: Span): Map<string, string> {
  const records = git(folder, [
    "diff-tree",
    "-r",
    "-z",
    "-M",
    "--diff-filter=R",
    "--name-status",
    base,
    head,
  ]);
  return new Map(
    Array.from(records.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g), ([, from = "", to = ""]) => [from, to]),
  );
}

/** A three-way merge of one file, or undefined if it conflicts. */
function mergeOf(folder: string, base: Entry, ours: Entry, theirs: Entry): Entry | undefined {
  if (isSame(base, theirs) || isSame(ours, theirs)) return ours;
  if (![base, ours, theirs].every(isFile)) return undefined;
  const bytesOf = ({ id }: Entry) => gitBytes(folder, ["cat-file", "blob", id]);
  const input = mergeBytes(folder, bytesOf(theirs), bytesOf(base), bytesOf(ours));
  const mode = ours.mode === base.mode ? theirs.mode : ours.mode;
  return input && { mode, id: git(folder, ["hash-object", "-w", "--stdin"], { input }) };
}
