import { capitalCase, constantCase, kebabCase, snakeCase, split } from "change-case";
import { keyOf } from "../names.ts";
import { prefersCamelCase } from "../outline/formats.ts";
import { camel, pascal, type Style } from "../styles.ts";
import type { Atom } from "../survey/atoms.ts";
import type { Mention, Section } from "../survey/sections.ts";

/** The style that a name shows. One lower-case word shows none. */
function styleOf(name: string): Style | undefined {
  const core = name.replace(/^_+|_+$/g, "");
  if (core.includes("-")) return /\p{Ll}/u.test(core) ? kebabCase : (each) => kebabCase(each).toUpperCase();
  if (!/\p{Ll}/u.test(core)) return core.length > 3 || core.includes("_") ? constantCase : undefined;
  if (/^\p{Lu}/u.test(core)) return pascal;
  if (core.includes("_")) return snakeCase;
  return /\p{Lu}/u.test(core) ? camel : undefined;
}

/** A new field's name as it should stand in place of a mention, with the same prefix and suffix. */
export function respell({ atom, prefix, suffix }: Mention, name: string, section: Section): string {
  const others = section.runs.flatMap((run) => run.mentions.map((mention) => mention.atom));
  const isHeading =
    atom.literal && others.some(({ text, context }) => context === atom.context && text.includes(" "));
  const style =
    (isHeading ? capitalCase : undefined) ??
    // One word in capitals does not show what joins two.
    styleOf(
      (/^[A-Z]+$/.test(atom.text) &&
        others.find(({ text, context }) => context === atom.context && /^[A-Z]+-/.test(text))?.text) ||
        atom.text,
    ) ??
    styleAround(atom, others) ??
    (prefersCamelCase(section.syntax) ? camel : snakeCase);
  const spelled = style([prefix, keyOf(name), suffix].filter(Boolean).join("_"));
  // `currency_` is a convention when others do the same; a lone `_synced` is just a name.
  const [, before = "", after = ""] = /^(_*).*?(_*)$/.exec(atom.text) ?? [];
  const shared = others.filter(({ text }) => text.startsWith(before) && text.endsWith(after)).length > 1;
  const cased =
    style === pascal || style === camel ? keepInitialisms(spelled, others, section.text) : spelled;
  return shared ? before + cased + after : cased;
}

function styleAround(atom: Atom, others: Atom[]): Style | undefined {
  const sameCase = others.filter(({ text }) => /^\p{Lu}/u.test(text) === /^\p{Lu}/u.test(atom.text));
  const sameJob = sameCase.filter(({ context }) => context[0] === atom.context[0]);
  return [sameJob.filter(({ literal }) => Boolean(literal) === Boolean(atom.literal)), sameCase]
    .flat()
    .map(({ text }) => styleOf(text))
    .find(Boolean);
}

/** Writes `CouponID` where the neighbours write `CustomerID`, or, if they do not say, the rest of the file. */
function keepInitialisms(name: string, others: Atom[], text: string): string {
  const nearby = others.flatMap((atom) =>
    /\p{Ll}/u.test(atom.text) || atom.text.length <= 3 ? split(atom.text) : [],
  );
  const spellings = [...nearby, ...(text.match(/(?<=[a-z])[A-Z]{2,}(?![a-z])/g) ?? [])];
  return name.replaceAll(
    /\p{Lu}\p{Ll}+/gu,
    (word) => spellings.find((each) => each === word || each === word.toUpperCase()) ?? word,
  );
}

/** Gives a word the letter case of the one that it replaces, where that is all upper or all lower. */
export function inCaseOf(model: string, word: string): string {
  if (/\p{Lu}\p{Ll}/u.test(word)) return word;
  return /\p{Ll}/u.test(model) ? word.toLowerCase() : word.toUpperCase();
}
