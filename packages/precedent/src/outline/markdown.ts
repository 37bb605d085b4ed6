import { typeNamed } from "../field-types.ts";
import type { Span } from "../text.ts";
import type { List, Unit } from "./list.ts";

const ruleRow = /^\s*\|?\s*:?-{2,}[-:|\s]*$/;
const nameAtStart = /^[\s|*`_-]*([\p{L}_][\p{L}\p{N}_]*)/u;
const proseHeading = /descr|note|meaning|comment|definition|doc|about|purpose|example/i;

/** The tables and bullet lists of a Markdown file, labelled by the headings above them. */
export function outlineMarkdown(text: string): List[] {
  const lists: List[] = [];
  const headings: string[] = [];
  let current: { list: List; columns?: string[] } | undefined;
  let previous = "";
  let fenced = false;

  for (const { 0: line, index: start } of text.matchAll(/^[^\r\n]*(?=\r?$)/gm)) {
    if (line === "" && text[start - 1] === "\r") continue;
    if (/^\s*(```|~~~)/.test(line)) fenced = !fenced;
    const heading = fenced ? null : /^\uFEFF?(#+)\s+(.*)/.exec(line);
    const bullet = !fenced && /^[-*+]\s/.test(line);
    const begin = (columns?: string[]) => {
      const list: List = { kind: "rows", units: [], labels: headings.filter(Boolean).reverse() };
      lists.push(list);
      return columns ? { list, columns } : { list };
    };

    if (heading?.[1]) {
      headings.length = heading[1].length;
      headings.push(heading[2] ?? "");
      current = undefined;
    } else if (!fenced && line.includes("|") && ruleRow.test(line)) {
      current = begin(cellsOf(previous, 0).map((cell) => previous.slice(cell.start, cell.end)));
    } else if (current?.columns && line.includes("|")) {
      current.list.units.push(rowOf(text, line, start, current.columns));
    } else if (bullet) {
      if (!current || current.columns) current = begin();
      current.list.units.push(bulletOf(line, start));
    } else if (current && !current.columns && /^\s+\S/.test(line)) {
      const unit = current.list.units.at(-1);
      for (const span of [unit, ...(unit?.prose ?? [])]) if (span) span.end = start + line.length;
    } else {
      current = undefined;
    }
    previous = line;
  }
  return lists.filter((list) => list.units.length > 1);
}

function cellsOf(line: string, offset: number): Span[] {
  return Array.from(line.matchAll(/(?:[^|\\]|\\.)+/g), (match) => {
    const start = offset + match.index + (match[0].trim() ? match[0].search(/\S/) : 1);
    return { start, end: start + match[0].trim().length };
  });
}

function rowOf(text: string, line: string, start: number, columns: string[]): Unit {
  const prose = cellsOf(line, start).filter((cell, index) => {
    const content = text.slice(cell.start, cell.end);
    if (index === 0 || typeNamed(content.replaceAll("`", ""))) return false;
    return proseHeading.test(columns[index] ?? "") || /\w+ \w+ \w+/.test(content);
  });
  return { start, end: start + line.length, name: nameAtStart.exec(line)?.[1], prose };
}

function bulletOf(line: string, start: number): Unit {
  const description = /(?<=\S(?::|\s[-–—])\s)\S.*/.exec(line);
  const end = start + line.length;
  const prose = description ? [{ start: start + description.index, end }] : [];
  return { start, end, name: nameAtStart.exec(line)?.[1], prose };
}
