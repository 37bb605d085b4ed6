import type { InputDefinition } from "../workflow.ts";

/** Stands in for text that another pattern has taken, so that offsets stay true. */
export const mask = "\uE000";

const escaped = (text: string) => text.replaceAll(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

// Not the `i` flag, since only its letter case shows that `effectiveGasPrice` is a name from code.
const anyCase = (text: string) =>
  escaped(text).replaceAll(/\p{L}/gu, (letter) => `[${letter.toLowerCase()}${letter.toUpperCase()}]`);
const anyOf = (phrases: string[]) =>
  `(?:${phrases.map((phrase) => anyCase(phrase).replaceAll(" ", "[ _-]")).join("|")})`;

// Plain ranges: with \p{L}, compiling a template's patterns takes ten times as long.
const letter = String.raw`A-Za-z_\u00C0-\u1FFF\u3040-\uD7FF`;
const wordChar = `[${letter}0-9]`;
const [wordStart, wordEnd] = [`(?<!${wordChar})`, `(?!${wordChar})`];
const gap = String.raw`[\s${mask}]*`;
const clauseEnd = String.raw`(?=${gap}(?:[,;:?!)]|\.(?!\S)|$))`;
const textEnd = String.raw`(?=[.?!]?\s*(?:${mask}|$)|[.;] )`;
const grammarWords = anyOf(
  "to into onto in on for from like as of with through so that which and it its is are should needs need add using just same".split(
    " ",
  ),
);
const quoted = "[`\"'][^`\"',;]{1,128}[`\"']";
const word = `${wordStart}(?!${grammarWords}${wordEnd})[${letter}]${wordChar}*(?:[.-]${wordChar}+)*${wordEnd}`;
const name = String.raw`(?:${quoted}|${word})(?:[\s${mask}]+(?:${quoted}|${word})){0,5}`;
const codeName = String.raw`(?:${quoted}|(?=[a-z][a-z0-9]*(?:[A-Z][a-z]|ID)|${wordChar}*(?:_|\.[${letter}]))${word})`;
const and = `(?:${anyCase("and")} |& |/)`;

/** A list of names. At the end of a pattern it needs its "and", or it would run into the next clause. */
function listOf(item: string, last: boolean): string {
  return last
    ? `${item}(?:(?:, ${item}){0,20},? ?${and}${item}(?:${clauseEnd}|(?= ?${mask}| ${anyOf(["from", "like", "as"])} )(?!${gap}${anyOf(["to", "on"])} )))?`
    : `${item}(?:${gap}(?:,${gap}${and}?|${and})${gap}${item}){0,50}`;
}

const part = /\{(\w+)(?::(code|words?))?\}|\([^()]*\|[^()]*\)|\[[^[\]]*\]|\.\.\.|[<>]|[\p{L}\p{N}'-]+|\S/gu;

/**
 * Compiles a template's pattern. `{slot}` takes an input, `(a|b)` one of the words, `[a|b]` perhaps
 * one, `...` any words of the same clause, and `$` the end of a clause. What stands in `<…>` must be there but is not taken.
 */
export function compilePattern(pattern: string, inputs: Record<string, InputDefinition>): RegExp {
  const parts = [...pattern.matchAll(part)];
  const choice = (text: string) =>
    /^\[[,:]\]$/.test(text) ? text : `${wordStart}${anyOf(text.slice(1, -1).split("|"))}${wordEnd}`;
  const sources = parts.map(({ 0: text, 1: slot, 2: form }, index) => {
    const space = index === 0 || parts[index - 1]?.[0] === "<" ? "" : gap;
    if (slot) {
      const { values, verbatim } = inputs[slot] ?? {};
      if (verbatim) return `${space}(?<${slot}>[^${mask}]+?)${index === parts.length - 1 ? textEnd : ""}`;
      const spellings = Object.entries(values ?? {})
        .flat(2)
        .sort((a, b) => b.length - a.length);
      // "a ⟨string⟩ tip" is one field, but what follows "rides ⟨from the app⟩" is no part of the entity.
      const phrase = slot === "field" ? name : name.replace(`\\s${mask}]+`, "\\s]+");
      const item = form === "code" ? codeName : form ? `(?:${quoted}|${word})` : phrase;
      const single = form === "word" || parts[index + 1]?.[0] === ">";
      const body = values
        ? `${anyOf(spellings)}[sS]?${wordEnd}`
        : single
          ? item
          : listOf(item, index === parts.length - 1);
      return `${space}(?<${slot}>${wordStart}${body})`;
    }
    if (text === "<") return `${space}(?<_context${index}>`;
    if (text === ">") return ")";
    if (text === "$") return clauseEnd;
    // Between brackets, commas do not end the clause: "(optional string, indexed)".
    if (text === "..." && pattern.startsWith("(..."))
      return String.raw`(?<_skipped${index}>(?:[^()]|\([^()]*\)){0,200}?)`;
    if (text === "...") return String.raw`(?:[^,;().]|\.(?=\S)|\([^()]*\)){0,200}?`;
    if (text.length > 1 && text.startsWith("[")) return `(?:${space}${choice(text)})?`;
    if (text.length > 1 && text.startsWith("(")) return space + choice(text);
    return space + (/^[\p{L}\p{N}]/u.test(text) ? choice(`(${text})`) : escaped(text));
  });
  return new RegExp(sources.join(""), "dg");
}

/** False when a word that the pattern needs is absent, which is far cheaper to see than to compile it. */
export function mayMatch(pattern: string, text: string): boolean {
  const lower = text.toLowerCase().replaceAll(/[_-]/g, " ");
  return [...pattern.matchAll(part)].every(([needed]) => {
    const choices = /^\(.*\|/.test(needed)
      ? needed.slice(1, -1).split("|")
      : /^\w+$/.test(needed)
        ? [needed]
        : [""];
    return choices.some((choice) => lower.includes(choice.toLowerCase().replaceAll(/[_-]/g, " ")));
  });
}

export function slotsOf(pattern: string): string[] {
  return pattern.match(/(?<=\{)\w+(?=(?::(?:code|words?))?\})/g) ?? [];
}

/** The text with a match masked out, all but its context. */
export function maskOut(text: string, match: RegExpExecArray): string {
  const contexts = Object.entries(match.indices?.groups ?? {}).filter(([key]) => key.startsWith("_context"));
  const isContext = (at: number) => contexts.some(([, span]) => span && at >= span[0] && at < span[1]);
  const end = match.index + match[0].length;
  const masked = text
    .slice(match.index, end)
    .replaceAll(/./g, (char, at) => (isContext(match.index + at) ? char : mask));
  return text.slice(0, match.index) + masked + text.slice(end);
}

/** The value that a spelling stands for, such as `bigint` for "INT64". */
export function canonicalValue(text: string, values: Record<string, string[]>): string | undefined {
  const spells = (spelling: string) => new RegExp(`^${anyOf([spelling])}[sS]?$`).test(text.trim());
  return Object.entries(values).find((entry) => entry.flat().some(spells))?.[0];
}

/** Each name in a matched list, with its offset. A quoted name is taken as it stands. */
export function namesIn(list: string, fillers: readonly string[]): { value: string; at: number }[] {
  const item = new RegExp(name, "g");
  return [...list.matchAll(item)].flatMap(({ 0: phrase, index: at }) => {
    const literal = new RegExp(quoted).exec(phrase)?.[0].slice(1, -1);
    const words = phrase.split(new RegExp(`[\\s${mask}]+`));
    const kept = words.filter((each) => !fillers.includes(each.toLowerCase()));
    // A filler alone is the name itself, as in "add field to forms", unless other names stand beside it.
    const alone = list.trim() === phrase && words.length === 1 ? words : [];
    const value = literal ?? (kept.length > 0 ? kept : alone).join(" ");
    return value ? [{ value, at }] : [];
  });
}
