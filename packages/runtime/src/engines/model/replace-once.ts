import { lineAt, lineEndingAt } from "@baton-orchestrator/precedent";
import { distance } from "fastest-levenshtein";

const escaped = (text: string) => text.replaceAll(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** Strips one code fence that wraps a whole reply. Fences inside it are content. */
export function unfenced(text: string): string {
  return /^\s*(`{3,})[\w+#-]*\r?\n([\s\S]*?)\r?\n\1\s*$/.exec(text)?.[2] ?? text;
}

/** A pattern for text as a model quotes it: any line ending, any spaces at line ends, and any quote marks. */
function looselyLike(text: string): RegExp {
  const lines = text
    .trim()
    .split(/\r?\n/)
    .map((line) => escaped(line.trim()).replaceAll(/["'“”‘’]/g, `["'“”‘’]`));
  return new RegExp(lines.join(String.raw`[ \t]*\r?\n[ \t]*`), "g");
}

/** Replaces the one place where `old` stands, or says why that cannot be done safely. */
export function replaceOnce(
  text: string,
  old: string,
  replacement: string,
): { text: string } | { error: string } {
  if (old.trim() === "") return { error: "The text to replace is empty. Quote the lines around the place." };
  if (old === replacement) return { error: "The old and the new text are the same." };
  const grows = replacement.trim().includes(old.trim());
  const isPresent = replacement.trim() !== "" && looselyLike(replacement).test(text);
  if (isPresent && grows) return { text };

  const exact = [...text.matchAll(new RegExp(old.split(/\r?\n/).map(escaped).join(String.raw`\r?\n`), "g"))];
  const matches = exact.length > 0 ? exact : [...text.matchAll(looselyLike(old))];
  const [match] = matches;
  if (!match)
    return isPresent
      ? { text }
      : { error: `That text is not in the file. The closest lines:\n${closestLines(text, old)}` };
  if (matches.length > 1)
    return {
      error: `That text stands on lines ${matches.map(({ index }) => lineAt(text, index)).join(", ")}. Quote more, so that it is unique.`,
    };

  const written = exact.length > 0 ? replacement : reindented(text, match.index, old, replacement, match[0]);
  // Lines that the edit only quotes keep their own endings; new ones copy their neighbour's.
  const endings = match[0].match(/\r?\n/g) ?? [];
  const eol = lineEndingAt(text, match.index + match[0].length - 1);
  const result = written.replaceAll(/\r?\n/g, () => endings.shift() ?? eol);
  // Sliced by offset: replace() would expand "$&" in the new text.
  return { text: text.slice(0, match.index) + result + text.slice(match.index + match[0].length) };
}

/** After a loose match, quoted lines come back as the file has them, and new lines take its indentation. */
function reindented(text: string, at: number, old: string, replacement: string, matched: string): string {
  const actual = /[ \t]*$/.exec(text.slice(text.lastIndexOf("\n", at) + 1, at))?.[0] ?? "";
  const quoted = /^(?:[ \t]*\r?\n)*([ \t]*)/.exec(old)?.[1] ?? "";
  const originals = (actual + matched).split(/\r?\n/);
  const asQuoted = old
    .trim()
    .split(/\r?\n/)
    .map((line) => line.trim());
  const lines = replacement
    .replace(/^\s*\n/, "")
    .trimEnd()
    .split(/\r?\n/);
  return lines
    .map(
      (line) =>
        originals[asQuoted.indexOf(line.trim())] ??
        (line.startsWith(quoted) ? actual + line.slice(quoted.length) : line),
    )
    .join("\n")
    .trimStart();
}

function closestLines(text: string, old: string): string {
  const wanted = old.trim().split("\n")[0]?.slice(0, 200) ?? "";
  return text
    .split(/\r?\n/)
    .map((line, index) => ({
      shown: `${index + 1}: ${line.slice(0, 200)}`,
      cost: distance(line.trim().slice(0, 200), wanted),
    }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, 3)
    .map(({ shown }) => shown)
    .join("\n");
}
