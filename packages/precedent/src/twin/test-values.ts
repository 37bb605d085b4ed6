import { areRelated } from "../field-types.ts";
import { tokensOf } from "../outline/tokens.ts";
import { insideQuotes } from "../survey/atoms.ts";
import type { Section } from "../survey/sections.ts";
import { contains, lineAt, type Span } from "../text.ts";
import type { Pattern } from "./pattern.ts";
import { type Writing, writeTwin } from "./write-twin.ts";

/** A record in a test: the literal that each field is given, or is expected to have. */
export interface TestValues {
  file: string;
  line: number;
  values: Record<string, string>;
  /** The list checks values one statement at a time, and does not build a record. */
  asserts: boolean;
}

const keyword = /^(true|false|null|none|nil)$/i;

/** Whether a list in a test gives its fields values, and does not just name them. */
export function holdsValues(patterns: readonly Pattern[], section: Section): boolean {
  return (
    patterns.filter((pattern) => pattern.logic.length > 0 || literalOf(pattern, section)).length * 2 >=
    patterns.length
  );
}

/** The one literal of a run that is no name and no index. */
function literalOf({ run, names }: Pattern, { text, syntax }: Section): Span | undefined {
  const literals = tokensOf(text, syntax, run).filter(
    (token) =>
      (token.kind === "string" || token.kind === "number" || keyword.test(token.text)) &&
      text[token.start - 1] !== "[" &&
      !names.some(({ atom }) => contains(token, atom)),
  );
  return literals.length === 1 ? literals[0] : undefined;
}

/** The twin of a field that has a plain literal of the right type, with a value of its own. */
export function writeTestTwin(
  writing: Writing,
  valueFor?: (beside: TestValues) => string | undefined,
): string | undefined {
  const { list, survey, field, patterns } = writing;
  const { section } = list;
  const textOf = ({ start, end }: Span) => section.text.slice(start, end);
  const plain = patterns.flatMap((pattern) => {
    const literal = literalOf(pattern, section);
    return literal && pattern.logic.every((atom) => contains(literal, atom)) ? [{ pattern, literal }] : [];
  });
  const donor = plain.findLast(({ pattern, literal }) => {
    const type = survey.fields.get(pattern.run.field)?.type;
    return type && field.type && areRelated(type, field.type) && !/^(null|none|nil)$/i.test(textOf(literal));
  });
  const values = plain.map(({ pattern, literal }) => [
    pattern.run.field,
    textOf(insideQuotes(section.text, literal)),
  ]);
  const line = lineAt(section.text, section.runs[0]?.start ?? 0);
  const value = valueFor?.({
    file: section.file,
    line,
    values: Object.fromEntries(values),
    asserts: section.list.kind === "statements",
  });
  // No escaping is attempted, since each language has its own.
  if (!donor || value === undefined || !/^[\p{L}\p{N} _.:@+-]+$/u.test(value)) return undefined;

  const capitalised = /^(True|False)$/.test(textOf(donor.literal));
  const text = capitalised ? value.charAt(0).toUpperCase() + value.slice(1) : value;
  return writeTwin({
    ...writing,
    pattern: donor.pattern,
    extra: [{ ...insideQuotes(section.text, donor.literal), text }],
  }).text;
}
