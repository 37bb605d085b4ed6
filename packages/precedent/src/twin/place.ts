import type { List, Unit } from "../outline/list.ts";
import { insertAt, lineEnd, lineEndingAt, lineStart, type Span, type Splice } from "../text.ts";

const onlyComment = /^\s*($|#|\/\/|--|\/\*.*\*\/\s*$|\{#.*#\}\s*$)/;

/** A comment for the end of a new line, and the column that it starts in if there is room. */
export interface Comment {
  text: string;
  column: number;
}

/** Inserts a unit after another, with the separators, indentation and spacing that the list already has. */
export function insertAfter(
  text: string,
  list: List,
  anchor: Span,
  twin: string,
  comment?: Comment,
): Splice[] {
  const index = list.units.findIndex((unit) => unit.end === anchor.end);
  const first = list.units.findIndex((unit) => unit.start === anchor.start);
  const gap = gapBefore(text, list.units, first > 0 ? first : index + 1);
  const punctuated = list.kind !== "statements" && list.kind !== "rows";
  const separator =
    gap === undefined ? "," : punctuated ? (/^\s*([,;])/.exec(withoutComments(gap))?.[1] ?? "") : "";
  const lead = text.slice(lineStart(text, anchor.start), anchor.start).replace("\uFEFF", "");

  if (list.kind === "chain") return [insertAt(anchor.end, (gap ?? "") + twin)];
  const ownLine = /^\s*(,\s*)?$/.test(lead);
  if (list.inline || !(ownLine || !punctuated)) {
    const spacing =
      gap === undefined || gap.includes("\n") || list.inline ? (gap === "," ? "" : " ") : undefined;
    const delimiter = list.inline && gap && /^(\\t|[|;])$/.test(gap) ? gap : undefined;
    return [insertAt(anchor.end, (delimiter ?? (spacing === undefined ? gap : separator + spacing)) + twin)];
  }

  const eol = lineEndingAt(text, anchor.end);
  const breaks = eol.repeat(isSpacedOut(text, list.units, first) ? 2 : 1);
  const indent = ownLine ? lead : (/^\s*/.exec(lead)?.[0] ?? "");
  const rest = text.slice(anchor.end, lineEnd(text, anchor.end));
  const trailing =
    separator && !lead.includes(",") ? new RegExp(`^\\s*${separator}`).exec(rest)?.[0] : undefined;
  const afterSeparator = anchor.end + (trailing?.length ?? 0);
  const at = onlyComment.test(rest.slice(trailing?.length ?? 0)) ? anchor.end + rest.length : afterSeparator;
  const code = indent + twin.replaceAll(/\r?\n/g, eol) + (trailing === undefined ? "" : separator);
  const line = breaks + (comment ? `${code.padEnd(comment.column - 1)} ${comment.text}` : code);
  const needsSeparator = trailing === undefined && separator !== "" && !lead.includes(",");
  return needsSeparator ? [insertAt(anchor.end, separator), insertAt(at, line)] : [insertAt(at, line)];
}

function gapBefore(text: string, units: Unit[], index: number): string | undefined {
  const [previous, unit] = [units[index - 1], units[index]];
  return previous && unit ? text.slice(previous.end, unit.start) : undefined;
}

function withoutComments(gap: string): string {
  return gap.replaceAll(/[ \t]*(\/\*[\s\S]*?\*\/|\{[#%][\s\S]*?[#%]\}|(\/\/|--|#)[^\r\n]*)/g, "");
}

/** Whether blank lines part the units, as they do methods, and not just one group from the next. */
function isSpacedOut(text: string, units: Unit[], index: number): boolean {
  const gaps = [index, index - 1].flatMap((at) => gapBefore(text, units, at) ?? []);
  return gaps.length > 0 && gaps.every((gap) => /\n[ \t]*\r?\n/.test(gap));
}

/** Inserts a unit at the end of a list, before anything that must stay last. */
export function append(text: string, list: List, twin: string): Splice[] {
  const last = list.units.findLast((unit) => !unit.closing) ?? list.units.at(-1);
  return last ? insertAfter(text, list, last, twin) : [];
}

/** Applies splices to a run's text and keeps the columns that it lines up with its neighbours. */
export function rewrite(text: string, run: Span, splices: Splice[], neighbours: readonly Span[]): string {
  const columnOf = (offset: number) => offset - lineStart(text, offset);
  const padded = (span: Span) =>
    Array.from(text.slice(span.start, span.end).matchAll(/(?<=\S) {2,}(?=\S)/g), (gap) =>
      columnOf(span.start + gap.index + gap[0].length),
    );
  const oneLine = !text.slice(run.start, run.end).includes("\n");
  const columns = new Set(oneLine ? neighbours.flatMap(padded) : []);
  const gaps = Array.from(text.slice(run.start, run.end).matchAll(/ +/g), (gap) => ({
    start: run.start + gap.index,
    end: run.start + gap.index + gap[0].length,
    text: undefined,
  })).filter(
    (gap) =>
      columns.has(columnOf(gap.end)) && !splices.some(({ start, end }) => start < gap.end && gap.start < end),
  );

  let result = "";
  let copied = run.start;
  for (const step of [...splices, ...gaps].sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (step.start < copied) continue;
    result += text.slice(copied, step.start);
    result += step.text ?? " ".repeat(Math.max(1, step.end - run.start - result.length));
    copied = step.end;
  }
  return result + text.slice(copied, run.end);
}
