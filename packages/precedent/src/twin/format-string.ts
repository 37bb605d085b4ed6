import { keyOf, patternOf } from "../names.ts";
import type { Run, Section } from "../survey/sections.ts";
import { insertAt, type Splice } from "../text.ts";
import { respell } from "./spelling.ts";

const specifier = /%[-+#0-9.]*(?:"\s*PRI\w+\s*"|(?:hh?|ll?|z)?[a-zA-Z])|\{(?::[^{}]*)?\}/g;
const delimiter = /, ?|\\t|[|;]/g;
const endOfPiece = /, ?|\\[trn]|[|;}]|(?<!\\)["'`]\s*$/;

/** One more argument of `printf("%s,%d\n", …)` needs one more piece of the format, like the model's own. */
export function extendFormat(section: Section, model: Run, field: string): Splice[] {
  const { text, list } = section;
  const index =
    list.kind === "arguments"
      ? list.units.findIndex((unit) => /^["'`].*(%|\{.*\})/s.test(text.slice(unit.start, unit.end)))
      : -1;
  const unit = list.units[index];
  if (!unit) return [];
  const format = text.slice(unit.start, unit.end);
  const specifiers = [...format.replaceAll("%%", "  ").matchAll(specifier)];
  const own = specifiers[list.units.findIndex(({ start }) => start === model.start) - index - 1];
  const last = specifiers.at(-1);
  const [anyDelimiter] = format.match(delimiter) ?? [];
  if (!own || !last || !anyDelimiter || specifiers.length !== list.units.length - index - 1) return [];

  const endAfter = ({ index: at, 0: found }: RegExpExecArray) =>
    at + found.length + Math.max(0, format.slice(at + found.length).search(endOfPiece));
  const before = [...format.slice(0, own.index).matchAll(delimiter)].at(-1);
  const piece = before
    ? format.slice(before.index, endAfter(own))
    : anyDelimiter + format.slice(0, endAfter(own)).replace(/^["'`]\{?/, "");
  const [mention] = model.mentions;
  const named = piece.replace(new RegExp(patternOf(model.field), "i"), (old) =>
    mention
      ? respell({ ...mention, atom: { ...mention.atom, text: old }, prefix: "", suffix: "" }, field, section)
      : keyOf(field),
  );
  return [insertAt(unit.start + endAfter(last), named)];
}
