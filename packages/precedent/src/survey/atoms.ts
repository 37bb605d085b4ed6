import type { Syntax } from "../outline/formats.ts";
import type { Unit } from "../outline/list.ts";
import { identifierIn, type Token, tokensOf } from "../outline/tokens.ts";
import { contains, type Span } from "../text.ts";

/** The smallest piece of a unit that can be compared or replaced. */
export interface Atom extends Span {
  kind: "word" | "number" | "mark" | "prose" | "comment";
  text: string;
  /** The string literal that it lies in, quotes included. */
  literal?: Span;
  /** Its neighbours, as `before|after`. Atoms that do the same job in two units share it. */
  context: string;
}

export const descriptionKeys = /^(description|desc|doc|docs|comment|help|help_text|summary|title|label)$/i;
const readsAsProse = /^(?![\s\S]*\w:\\?")[\s\S]*\p{L}{2}[,.:;]? [\p{L}(]/u;

// A longer unit is a whole function or model, never one field.
const longestUnit = 3000;
const known = new WeakMap<Unit, Atom[]>();

export function atomsOf(text: string, unit: Unit, syntax: Syntax): Atom[] {
  if (unit.end - unit.start > longestUnit) return [];
  const atoms = known.get(unit) ?? split(text, unit, syntax);
  known.set(unit, atoms);
  return atoms;
}

function split(text: string, unit: Unit, syntax: Syntax): Atom[] {
  const described = (unit.properties ?? []).filter(({ key }) => descriptionKeys.test(key));
  const prose = [...(unit.prose ?? []), ...described.map(({ value }) => insideQuotes(text, value))];
  const pieces: Omit<Atom, "context">[] = [];

  let from = unit.start;
  for (const span of prose.filter((each) => contains(unit, each)).sort((a, b) => a.start - b.start)) {
    // An opening quote would otherwise pair up with a later one.
    const quotes = /["']*$/.exec(text.slice(from, span.start))?.[0].length ?? 0;
    pieces.push(...piecesOf(text, { start: from, end: span.start - quotes }, syntax));
    pieces.push({ ...span, kind: "prose", text: text.slice(span.start, span.end) });
    from = span.end + quotes;
  }
  pieces.push(...piecesOf(text, { start: from, end: unit.end }, syntax));

  const neighbour = (index: number) => {
    const piece = pieces[index];
    return piece?.kind === "mark" ? piece.text : piece ? "w" : "";
  };
  // Spelled out, so that all atoms have one shape for V8. A spread makes every later use of them slow.
  return pieces.map(({ kind, text, start, end, literal }, index) => ({
    kind,
    text,
    start,
    end,
    literal,
    context: `${neighbour(index - 1)}${literal ? '"' : "|"}${neighbour(index + 1)}`,
  }));
}

function piecesOf(text: string, span: Span, syntax: Syntax): Omit<Atom, "context">[] {
  return tokensOf(text, syntax, span).flatMap((token) => {
    const { kind, start, end } = token;
    if (kind === "template") return piecesOf(text, token, "python");
    return kind === "string" ? piecesOfString(text, token) : { kind, text: token.text, start, end };
  });
}

function piecesOfString(text: string, token: Token): Omit<Atom, "context">[] {
  const literal = { start: token.start, end: token.end };
  const inside = token.text.startsWith("[")
    ? { start: token.start + 1, end: token.end - 1 }
    : insideQuotes(text, token);
  const content = text.slice(inside.start, inside.end);
  // `row["Started At"]` names a column of a file whose headings have spaces.
  const isHeading = /^[A-Z]\w*( [A-Z]\w*){1,3}$/.test(content) && /[[(]/.test(text[token.start - 1] ?? "");
  if (isHeading || identifierIn(content) === content)
    return [{ ...inside, kind: "word", text: content, literal }];
  if (readsAsProse.test(content) && !content.includes("{")) {
    return [{ ...inside, kind: "prose", text: content, literal }];
  }
  return Array.from(content.matchAll(/\\.|%\w|([\p{L}_][\p{L}\p{N}_]*)|(\d+)|\S/gu), (match) => ({
    start: inside.start + match.index,
    end: inside.start + match.index + match[0].length,
    kind: match[1] ? "word" : match[2] ? "number" : "mark",
    text: match[0],
    literal,
  }));
}

export function insideQuotes(text: string, span: Span): Span {
  const quotes = /^("""|'''|["'`])[\s\S]*\1$/.exec(text.slice(span.start, span.end))?.[1]?.length ?? 0;
  return { start: span.start + quotes, end: span.end - quotes };
}
