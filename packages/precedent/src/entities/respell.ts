import { capitalCase, constantCase, kebabCase, snakeCase } from "change-case";
import pluralize from "pluralize";
import { keyOf, stemOf, wordsOf } from "../names.ts";
import { prefersCamelCase, type Syntax } from "../outline/formats.ts";
import { tokensOf } from "../outline/tokens.ts";
import { camel, pascal, type Style } from "../styles.ts";
import { applySplices, contains, type Span } from "../text.ts";
import { identifierAround } from "./find-name.ts";
import { endsInParticiple } from "./roster.ts";

/** The style that a name shows. One lower-case word shows none. */
function styleOf(name: string): Style | undefined {
  const joint = /[ .:]/.exec(name)?.[0];
  if (joint) {
    const words = (each: string) => wordsOf(each).join(joint);
    if (!/^[A-Z]/.test(name)) return words;
    return /.[A-Z]/.test(name)
      ? capitalCase
      : (each) => words(each).replace(/^./, (first) => first.toUpperCase());
  }
  if (!/[a-z]/.test(name)) return constantCase;
  if (name.includes("-")) return kebabCase;
  if (/^[A-Z]/.test(name)) return pascal;
  if (name.includes("_")) return snakeCase;
  return /[A-Z]/.test(name) ? camel : undefined;
}

/** A name in the style that most of some others have. */
export function spelledAmong(name: string, others: readonly string[]): string {
  const styles = others.flatMap((other) => styleOf(other) ?? []).map((style) => style(name));
  const count = (text: string) => styles.filter((each) => each === text).length;
  return styles.toSorted((a, b) => count(b) - count(a))[0] ?? keyOf(name);
}

export interface Respelling {
  name: string;
  /** None for a path. */
  syntax: Syntax | undefined;
  /** File names join their words with hyphens. */
  hyphenates: boolean;
  /** A value has one number only. */
  isValue?: boolean;
}

/** Puts a name in place of each span, in the span's own spelling and number. */
export function respell(
  text: string,
  spans: readonly Span[],
  { name, syntax, hyphenates, isValue }: Respelling,
): string {
  const strings = syntax ? tokensOf(text, syntax).filter(({ kind }) => kind === "string") : [];
  const splices = spans.map((span) => {
    const old = text.slice(span.start, span.end);
    const whole = identifierAround(text, span);
    const last = wordsOf(old).at(-1) ?? "";
    const isPlural = stemOf(last) !== last;
    const inPath = !syntax || (text[whole.start - 1] === "/" && /^[-."'/]/.test(text.slice(whole.end)));
    const isQuoted = strings.some((each) => contains(each, span));
    const isFileName = inPath || (isQuoted && /^\.\w/.test(text.slice(whole.end, whole.end + 2)));
    // A plural alone names a table, even as an object's key.
    const isVariable = syntax && prefersCamelCase(syntax) && !isQuoted && !isPlural;
    const plain = isFileName && hyphenates ? kebabCase : isVariable ? camel : snakeCase;
    const style = styleOf(old) ?? styleOf(text.slice(whole.start, whole.end).replace(/^[A-Z]/, "a")) ?? plain;
    return { ...span, text: style(isValue ? name : inflected(name, isPlural)) };
  });
  return applySplices(text, splices);
}

function inflected(name: string, isPlural: boolean): string {
  if (endsInParticiple(name)) return keyOf(name);
  return keyOf(name).replace(/[a-z]{3,}$/, (word) => (isPlural ? pluralize.plural(word) : stemOf(word)));
}
