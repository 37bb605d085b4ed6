import { createHash, posix } from "@baton-orchestrator/sdk/toolkit";
import { nextName } from "../next-name.ts";
import type { Chain, Revision } from "./alembic-history.ts";

// The width of Alembic's version column, and of the slug in its file names.
const [idLength, slugLength] = [32, 40];

/** The id and file of the revision after a head, named as the head is. One run always gets the same. */
export function nextRevision(
  { revisions }: Chain,
  head: Revision,
  title: string[],
  now: Date,
): { id: string; file: string } {
  const words = title.join("_").slice(0, slugLength).split("_").filter(Boolean);
  // One hash in a few hundred has no letter, so the other ids tell whether it is a counter.
  const isHash = (id: string) => /^[0-9a-f]{8,}$/.test(id) && /[a-f]/.test(id);
  const hashes = isHash(head.id) || (/^\d{12}$/.test(head.id) && revisions.some(({ id }) => isHash(id)));
  const counted = hashes
    ? undefined
    : nextName([head.id], words, now)?.name.slice(0, idLength).replace(/_$/, "");
  const hash = createHash("sha256")
    .update([head.id, ...title, now.toISOString()].join())
    .digest("hex");
  const id =
    counted && !revisions.some((each) => each.id === counted)
      ? counted
      : hash.slice(0, hashes ? head.id.length : 12);

  const stem = posix.basename(head.file, ".py");
  const at = stem.indexOf(head.id);
  const [before, after] = [stem.slice(0, at), stem.slice(at + head.id.length)];
  const advanced = (text: string) => nextName([text], words, now)?.name;
  const name =
    at < 0
      ? (advanced(stem) ?? words.join("_"))
      : (advanced(before) ?? before.replace(/\w*[a-z](?=[_-]*$)/i, words.join("_"))) +
        id +
        after.replace(/(?<=^[_-]+)(?![_-]).*/, words.join("_"));
  return { id, file: `${posix.dirname(head.file)}/${name}.py` };
}
