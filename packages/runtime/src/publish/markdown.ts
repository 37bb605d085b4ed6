import { redact } from "@baton-orchestrator/repos";

const longestQuote = 4000;
const wordJoiner = "\u2060";

// GitLab looks for these in the raw text, so a code span alone would not keep an issue open.
const closesIssue =
  /\b(?=(?:clos|fix|resolv|implement|reopen)\w*:? +(?:issues? +)?(?:\S*[#!]\d|\S*https?:|\w+-\d))(\w)/gi;

const oneLine = (text: string) =>
  redact(text, { keepWords: true })
    .replaceAll(/[\p{Cc}\s]+/gu, " ")
    .trim();

function shortened(text: string, most: number): string {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

/**
 * Anyone's text as a code span, in which a forge sees no mention, link or HTML. It is one line,
 * so it can start no quick action either. Secrets are hidden.
 */
export function quoted(text: string): string {
  const line = shortened(oneLine(text), longestQuote).replaceAll(closesIssue, `$1${wordJoiner}`);
  const longestRun = Math.max(0, ...(line.match(/`+/g) ?? []).map(({ length }) => length));
  const [fence, gap] = ["`".repeat(longestRun + 1), longestRun > 0 ? " " : ""];
  return line ? `${fence}${gap}${line}${gap}${fence}` : "";
}

/** A title has no code spans, so its mentions and references are broken by a character that has no width. */
export const titleText = (text: string): string =>
  shortened(oneLine(text).replaceAll(/[@#!]|:(?=\/\/)/g, `$&${wordJoiner}`), 200);

const rowOf = (cells: readonly string[]) =>
  `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;

/** A table's lines, or none if it has no row. */
export function tableOf(headings: readonly string[], rows: readonly string[][]): string[] {
  return rows.length > 0 ? [headings, headings.map(() => "---"), ...rows].map(rowOf) : [];
}

export interface Section {
  title?: string;
  /** Any start of them must make sense alone. */
  lines: string[];
  /** It is never cut. */
  isVital?: boolean;
}

/** Joins sections, and halves the longest until they fit. */
export function fitted(sections: readonly Section[], mostBytes: number, whereElse: string): string {
  const parts = sections
    .filter(({ lines }) => lines.length > 0)
    .map((section) => ({ ...section, kept: section.lines.length }));
  const textOf = ({ title, lines, kept }: (typeof parts)[number]) =>
    [
      title && `### ${title}`,
      lines.slice(0, kept).join("\n").trim(),
      kept < lines.length && `_Cut to fit. ${whereElse}_`,
    ]
      .filter(Boolean)
      .join("\n\n");
  const sizeOf = (part: (typeof parts)[number]) => Buffer.byteLength(textOf(part));

  for (;;) {
    const text = parts.map(textOf).join("\n\n");
    const [longest] = parts
      .filter(({ isVital, kept }) => !isVital && kept > 0)
      .sort((a, b) => sizeOf(b) - sizeOf(a));
    if (Buffer.byteLength(text) <= mostBytes || !longest) return text;
    longest.kept = Math.floor(longest.kept / 2);
  }
}
