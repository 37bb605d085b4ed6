import type { Syntax } from "../outline/formats.ts";
import { applySplices, contains, lineStart, type Span, type Splice } from "../text.ts";
import { insertItem } from "./edit-list.ts";
import { allGroups, headOf, piecesOf } from "./pieces.ts";
import type { Roster } from "./roster.ts";
import { type Entry, isImport } from "./traces.ts";

const numbered = /^((?:\s*(?:\/\/|#).*\n)*[^={\n]*=\s*)(\d+)\b/;

/** Puts the twin of an entry after the last entry of its form, or in order among sorted imports. */
export function placeEntry(
  text: string,
  syntax: Syntax,
  { piece, group }: Entry,
  twin: string,
  roster: Roster,
): Splice[] {
  const headIn = (span: Span) => text.slice(span.start, headOf(text, span).end);
  const formOf = (span: Span) => {
    const head = headIn(span);
    const names = roster.mentionsIn(head).map((mention) => ({ ...mention, text: "\0" }));
    return applySplices(head, names)
      .replaceAll(/[\s\d]/g, "")
      .replace(/^el(se)?if/, "if")
      .split("\0")[0];
  };
  const imports = isImport(text, { ...piece, start: lineStart(text, piece.start) });
  const folderIn = (span: Span) => /["'<].*\//.exec(headIn(span))?.[0];
  const isAlike = (each: Span) =>
    imports && folderIn(piece) && !group.inline
      ? folderIn(each) === folderIn(piece)
      : formOf(each) === formOf(piece);
  const alike = group.pieces.filter(
    (each) =>
      each === piece || (isAlike(each) && roster.mentionsIn(text.slice(each.start, each.end)).length > 0),
  );
  const sortKey = (line: string) => (group.inline ? line : (/["'<].*/.exec(line)?.[0] ?? line));
  const heads = alike.map(headIn).map(sortKey);
  const isSorted = imports && heads.toSorted().join() === heads.join();
  const anchor = isSorted ? alike.findLast((each) => sortKey(headIn(each)) < sortKey(twin)) : alike.at(-1);
  const index = anchor ? group.pieces.indexOf(anchor) : group.pieces.indexOf(alike[0] ?? piece) - 1;

  // The first arm of a chain cannot be repeated as it is.
  const arm = /^(elif|else if)\b/.exec(headIn(anchor ?? piece))?.[0];
  const next = nextNumber(text, syntax, { piece, group });
  const item = twin
    .replace(/^if\b/, arm ?? "if")
    .replace(numbered, (whole, head) => (next ? head + next : whole));
  return insertItem(text, group.pieces, index, item);
}

/** One above every number of the list. A proto message counts its reserved numbers and those of its `oneof`s too. */
function nextNumber(text: string, syntax: Syntax, { piece, group }: Entry): number | undefined {
  const numbers = group.pieces.flatMap(({ start, end }) => numbered.exec(text.slice(start, end))?.[2] ?? []);
  if (!numbered.test(text.slice(piece.start, piece.end)) || new Set(numbers).size < numbers.length)
    return undefined;
  const message = allGroups(syntax === "protobuf" ? piecesOf(text, syntax) : [])
    .flatMap(({ pieces }) => pieces)
    .findLast((each) => contains(each, piece) && /^(message|enum)\b/.test(text.slice(each.start, each.end)));
  const taken = (message?.inner ?? [])
    .flatMap(({ pieces }) => pieces.map(({ start, end }) => text.slice(start, end)))
    .filter((member) => !/^(message|enum|option)\b/.test(member))
    .flatMap((member) => member.match(/^reserved\b/.test(member) ? /\b\d+\b/g : /(?<==\s*)\d+/g) ?? []);
  return Math.max(...[...numbers, ...taken].map(Number)) + 1;
}
