import { isMigration } from "@baton-orchestrator/precedent";
import type { Part } from "../stats/case.ts";
import type { FoundEdit } from "../stats/find-edits.ts";
import type { Edit } from "../stats/verdict.ts";
import { draftIdOf } from "./draft.ts";
import type { Correction, Drafter } from "./drafter.ts";

// Past this, the merge carried other work too.
const mostEdits = 50;

/** Drafts from a reviewer's edits, and returns them with the subagent that each falls to. */
export function draftFromReview(drafter: Drafter, part: Part, found: readonly FoundEdit[]): Edit[] {
  const fileOf = ({ path }: Edit) => `${part.repo}/${path}`;
  // A migration that a person only renumbered is one file dropped and another added.
  const migrations = found.filter((edit) => edit.kind !== "changed" && isMigration(fileOf(edit)));
  const telling = found.filter(
    (edit) => edit.kind !== "conflict" && !(migrations.length > 1 && migrations.includes(edit)),
  );
  for (const edit of found.length <= mostEdits ? telling : []) {
    const correction = drafter.correctionOf(part.repo, edit);
    if (correction) draftOne(drafter, part, edit.kind, correction);
  }
  return found.map((edit) => ({ path: edit.path, kind: edit.kind, subagent: drafter.ownerOf(fileOf(edit)) }));
}

function draftOne(drafter: Drafter, { run, fate }: Part, kind: Edit["kind"], correction: Correction): void {
  const { file, before, after } = correction;
  const evidenceOf = (what: string) =>
    `A reviewer ${what} in ${run} (${drafter.subject()}), ${fate.url ?? "merged by hand"}`;
  const note = (summary: string, what: string) =>
    drafter.draftNote(draftIdOf(run, file), drafter.ownerOf(file), summary, [correction], evidenceOf(what));

  if (kind === "changed") {
    note(`Write ${file} as its reviewer did`, `corrected Baton's edit of ${file}`);
  } else if (kind === "reverted") {
    if (after === undefined) note(`Do not create ${file}`, `dropped ${file}`);
    else if (before === undefined) note(`Do not delete ${file}`, `restored ${file}`);
    else drafter.draftRule("exclude", file, evidenceOf(`undid Baton's edit of ${file}`));
  } else if (drafter.concernsRequest(correction)) {
    const aside = drafter.stageMap.placeOf(file) ? "" : ", which is in no stage,";
    if (drafter.canPin(correction)) drafter.draftRule("pin", file, evidenceOf(`had to edit ${file}`));
    else note(`Remember ${file}`, `had to write ${file}${aside}`);
  }
}
