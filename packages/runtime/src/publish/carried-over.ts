import type { Job } from "@baton-orchestrator/core";
import { mergeBytes, splitFile, textOf, tryGit } from "@baton-orchestrator/repos";
import { type Context, entryOf } from "../context.ts";
import type { Draft, WorkOrder } from "../engines/work-order.ts";
import { dismissalsIn } from "../sites-left.ts";
import type { EarlierWork } from "./earlier-work.ts";

type Edit = EarlierWork["work"][number]["edits"][number];

/** Earlier edits as a draft on today's files. The fence and the guards judge it as they would a new one. */
export function carriedOver(
  context: Context,
  { work }: Job,
  { task }: WorkOrder,
  edits: readonly Edit[],
  notes: readonly string[],
): Draft {
  const { base } = context;
  const currentOf = (file: string) => {
    const entry = base.entryOf(file);
    const files = work.findLast((each) => file in each.files)?.files;
    return files ? (files[file] ?? null) : entry ? `${entry.mode} ${entry.id}` : null;
  };

  const contents = new Map<string, string | null>();
  for (const edit of edits) {
    const { file } = edit;
    const content = applied(
      context,
      edit,
      contents.has(file) ? (contents.get(file) ?? null) : currentOf(file),
    );
    if (content === undefined) return { edits: [], failure: `Its edit of ${file} conflicts.` };
    contents.set(file, content);
  }

  const changed = [...contents].filter(([file, content]) => content !== currentOf(file));
  return {
    edits: changed.map(([file, content]) => ({
      file,
      before: task.files.read(file) ?? null,
      after: content && (textOf(base.blob(splitFile(file).repo, entryOf(content).id)) ?? ""),
      content,
    })),
    dismissed: dismissalsIn(notes),
  };
}

/** A file's content once the edit is made in it, or undefined if it cannot be. */
function applied({ base }: Context, { file, before, after }: Edit, current: string | null) {
  if (current === after) return current;
  const { repo } = splitFile(file);
  const folder = base.folderOf(repo);
  // Git prunes what no branch has held for some weeks.
  const isPruned = (content: string | null) =>
    content !== null &&
    content !== current &&
    tryGit(folder, ["cat-file", "-e", entryOf(content).id]) === undefined;
  if (isPruned(before) || isPruned(after)) return undefined;
  if (current === before) return after;
  if (current === null || before === null || after === null) return undefined;

  const bytesOf = (content: string) => base.blob(repo, entryOf(content).id);
  const merged = mergeBytes(folder, bytesOf(current), bytesOf(before), bytesOf(after));
  const { mode } = entryOf(entryOf(before).mode === entryOf(after).mode ? current : after);
  return merged && `${mode} ${base.store(repo, merged)}`;
}
