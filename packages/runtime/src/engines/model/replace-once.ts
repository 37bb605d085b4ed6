import { lineAt, lineEndingAt } from "@baton-orchestrator/precedent";
import { distance } from "fastest-levenshtein";

interface Match {
  start: number;
  end: number;
}

export const escaped = (text: string): string => text.replaceAll(/[\\^$.*+?()[\]{}|]/g, "\\$&");

const linesOf = (text: string) => text.split(/\r?\n/);
const indentOf = (line = "") => /^[ \t]*/.exec(line)?.[0] ?? "";

/** Strips one code fence that wraps a whole reply. Fences inside it are content. */
export function unfenced(text: string): string {
  const [, fence, inside] = /^\s*(`{3,})[\w+#-]*\r?\n([\s\S]*?)\r?\n\1\s*$/.exec(text) ?? [];
  // A bare fence would close the first block, so the text is several blocks and no wrapper.
  const next = linesOf(inside ?? "").find((line) => line.startsWith(`${fence}`));
  return inside === undefined || next?.trim() === fence ? text : inside;
}

const exactly = (text: string) =>
  String.raw`(?!(?<=\r)\n)${linesOf(text).map(escaped).join(String.raw`\r?\n`)}`;

/** A pattern for whole words as a model quotes them: any line ending, any spaces at line ends, any quote marks. */
function loosely(text: string): string {
  const lines = linesOf(text.trim()).map((line) => escaped(line.trim()).replaceAll(/["'“”‘’]/g, `["'“”‘’]`));
  const wordEdge = String.raw`(?!(?<=\w)\w)`;
  return wordEdge + lines.join(String.raw`[ \t]*\r?\n[ \t]*`) + wordEdge;
}

/** Every match, also those that overlap. */
function matchesOf(text: string, pattern: string): Match[] {
  return Array.from(text.matchAll(new RegExp(`(?=(${pattern}))`, "g")), ({ index, 1: found = "" }) => ({
    start: index,
    end: index + found.length,
  }));
}

/** Replaces the one place where `old` stands, or says why that cannot be done safely. */
export function replaceOnce(
  text: string,
  old: string,
  replacement: string,
): { text: string } | { error: string } {
  if (text.startsWith("\uFEFF")) {
    const [bareOld = "", bareNew = ""] = [old, replacement].map((each) => each.replace(/^\uFEFF/, ""));
    const result = replaceOnce(text.slice(1), bareOld, bareNew);
    return "text" in result ? { text: `\uFEFF${result.text}` } : result;
  }
  if (old.trim() === "") return { error: "The text to replace is empty. Quote the lines around the place." };
  if (linesOf(old).join("\n") === linesOf(replacement).join("\n"))
    return { error: "The old and the new text are the same." };

  const exact = matchesOf(text, exactly(old));
  const matches = exact.length > 0 ? exact : matchesOf(text, loosely(old));
  if (isPresent(text, old, replacement)) return { text };
  const [match] = matches;
  if (!match)
    return { error: `That text is not in the file. The closest lines:\n${closestLines(text, old)}` };
  if (matches.length > 1)
    return {
      error: `That text stands on lines ${matches.map(({ start }) => lineAt(text, start)).join(", ")}. Quote more, so that it is unique.`,
    };

  const lines = wholeLines(text, match);
  const [before, after] = [text.slice(lines.start, match.start), text.slice(match.end, lines.end)];
  const written =
    exact.length > 0
      ? linesOf(before + indented(before, old, replacement) + after)
      : reindented(linesOf(text.slice(lines.start, lines.end)), before, after, old, replacement);
  return { text: spliceLines(text, lines, written) };
}

/** The new text is there, and the old one stands nowhere outside it. What is left of a deletion shows nothing. */
function isPresent(text: string, old: string, replacement: string): boolean {
  if (replacement.trim() === "" || new RegExp(loosely(replacement)).test(old)) return false;
  const present = matchesOf(text, loosely(replacement));
  const olds = matchesOf(text, loosely(old));
  if (olds.length === 0) return present.length === 1 && matchesOf(text, exactly(old)).length === 0;
  return olds.every(({ start, end }) => present.some((each) => each.start <= start && end <= each.end));
}

function wholeLines(text: string, { start, end }: Match): Match {
  return {
    start: text.slice(0, start).lastIndexOf("\n") + 1,
    end: end + text.slice(end).search(/\r?\n|$/),
  };
}

/** A line quoted without its indentation, and new lines level with it, are meant to stand level in the file. */
function indented(before: string, old: string, replacement: string): string {
  const lines = linesOf(replacement);
  const isLevel = lines.every((line) => line.trim() !== "" && indentOf(line) === indentOf(old));
  return isLevel && before.trim() === "" && !old.includes("\n") ? lines.join(`\n${before}`) : replacement;
}

/** After a loose match, quoted lines come back as the file has them, and new lines take its indentation. */
function reindented(
  actual: string[],
  before: string,
  after: string,
  old: string,
  replacement: string,
): string[] {
  const [quoted = [], lines = []] = [old, replacement].map((each) =>
    linesOf(each.replace(/^\s*\n/, "").trimEnd()),
  );
  const depths = quoted.flatMap((line, index) =>
    line.trim() === "" ? [] : [{ as: indentOf(line), is: indentOf(actual[index]) }],
  );
  const tabbed = depths.find(({ as, is }) => /^ +$/.test(as) && /^\t+$/.test(is));
  const tab = tabbed && " ".repeat(Math.ceil(tabbed.as.length / tabbed.is.length));
  const reindent = (line: string) => {
    const [depth] = depths.filter(({ as }) => line.startsWith(as)).sort((a, b) => b.as.length - a.as.length);
    const deeper = indentOf(line).slice(depth?.as.length);
    return (
      line.trim() && (depth?.is ?? "") + (tab ? deeper.replaceAll(tab, "\t") : deeper) + line.trimStart()
    );
  };

  // The match may begin or end inside a line. What lies outside it is put back at the ends.
  const [head, tail] = [before.trim() && before, after.trim() && after];
  const inner = actual.join("\n");
  const originals = inner.slice(head.length, inner.length - tail.length).split("\n");
  const sources = align(quoted, lines);
  const body = lines.map((line, index) => originals[sources[index] ?? -1] ?? reindent(line)).join("\n");
  return (head + (head ? body.trimStart() : body) + tail).split("\n");
}

/** For each new line, the index of the old line that it repeats, if any. */
function align(old: string[], lines: string[]): (number | undefined)[] {
  let [head, tail] = [0, 0];
  const most = Math.min(old.length, lines.length);
  while (head < most && old[head] === lines[head]) head += 1;
  while (head + tail < most && old.at(-1 - tail) === lines.at(-1 - tail)) tail += 1;
  let next = head;
  return lines.map((line, index) => {
    if (index < head) return index;
    if (index >= lines.length - tail) return index - lines.length + old.length;
    const found = old.indexOf(line, next);
    if (found < 0 || found >= old.length - tail) return undefined;
    next = found + 1;
    return found;
  });
}

/** Old lines keep their endings, new ones copy the line above, and the file ends as it did. */
function spliceLines(text: string, { start, end }: Match, lines: string[]): string {
  const old = text.slice(start, end);
  const rest = text.slice(end).replace(/^\r?\n/, "");
  const endings = [...(old.match(/\r?\n/g) ?? []), lineEndingAt(text, end)];
  let ending = endings[0];
  const written = align(linesOf(old), lines).map((source, index) => {
    ending = endings[source ?? -1] ?? ending;
    return `${lines[index]}${ending}`;
  });
  // Sliced by offset: replace() would expand "$&" in the new text.
  const result = text.slice(0, start) + written.join("") + rest;
  if (end < text.length) return result;
  if (!text.endsWith("\n")) return result.replace(/(\r?\n)+$/, "");
  return lines.at(-1) === "" ? result.replace(/\r?\n$/, "") : result;
}

function closestLines(text: string, old: string): string {
  const wanted = linesOf(old.trim())[0]?.slice(0, 200) ?? "";
  return linesOf(text)
    .map((line, index) => ({
      shown: `${index + 1}: ${line.slice(0, 200)}`,
      cost: distance(line.trim().slice(0, 200), wanted),
    }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, 3)
    .map(({ shown }) => shown)
    .join("\n");
}
