import { baseNameOf, indexOfKey, keyOf } from "../names.ts";
import { isMigration } from "../sql/migrations.ts";
import { lineAt } from "../text.ts";
import type { Place } from "../workspace.ts";
import type { Source } from "./gather.ts";
import type { Evidence } from "./judge.ts";
import { ownerOf } from "./ownership.ts";

/** A file that plainly goes through an entity's fields, in a form that no outline shows. */
export interface UnreadFile {
  file: string;
  line: number;
  place: Place;
  reason: string;
  /** The key of every word in it. */
  words: ReadonlySet<string>;
}

const carries = ["schema", "generated", "population", "storage", "transform"];

/** Without these a run could say done, and the column still arrive empty. */
export function findUnread(
  sources: readonly Source[],
  understood: ReadonlySet<string>,
  fields: readonly string[],
  evidence: Evidence,
): UnreadFile[] {
  const { entity, rivals, precedent } = evidence;
  return sources.flatMap(({ file, text, place }) => {
    if (
      understood.has(file) ||
      !carries.includes(place.role) ||
      (place.role === "storage" && isMigration(file))
    )
      return [];
    const isNamed = ownerOf([baseNameOf(file)], entity, rivals) === "entity";
    if (!isNamed && place.role !== "generated") return [];
    const words = new Set(text.match(/\w+/g)?.map(keyOf));
    const joined = [...words].join("_");
    const named = fields.filter((field) => indexOfKey(joined, field) >= 0);
    if (!named.includes(precedent) || named.length < Math.max(4, evidence.fieldCount * 0.7)) return [];
    const line = lineAt(text, Math.max(0, text.search(new RegExp(precedent.replaceAll("_", "_?"), "i"))));
    const reason = `names ${named.length} of the ${evidence.fieldCount} fields of ${entity}, ${precedent} among them, in no list that can be copied`;
    return [{ file, line, place, reason, words }];
  });
}
