import type { FieldType, TypeNames } from "../field-types.ts";
import { outline } from "../outline/outline.ts";
import { atomsOf } from "../survey/atoms.ts";
import { declaresRequired, formOf } from "../survey/field-facts.ts";
import type { Run, Section } from "../survey/sections.ts";
import type { Survey } from "../survey/survey.ts";
import { freeNamesOf } from "./free-names.ts";
import { isJavaScript } from "./javascript-values.ts";
import { type Pattern, patternOf, shapeOf } from "./pattern.ts";
import { type Retyping, retype } from "./retype.ts";
import { accessor, sourceOf } from "./source-of.ts";

export function patternsOf(section: Section, typeNames: TypeNames, survey: Survey): Pattern[] {
  const { fields } = survey;
  const { file, text, list, syntax } = section;
  const units = outline(file, text)
    .filter((other) => other.kind === list.kind)
    .flatMap((other) => other.units)
    .map((unit) => ({ unit, atoms: atomsOf(text, unit, syntax) }));
  const conventions = (run: Run) => {
    const ownField = new Set(run.mentions.map(({ atom }) => atom.text));
    // Another entity's field of the same name shares the logic, so it is no witness.
    const witnesses = units.filter(
      ({ unit, atoms }) =>
        (unit.end <= run.start || unit.start >= run.end) &&
        (list.units.includes(unit) || !atoms.some((atom) => ownField.has(atom.text))),
    );
    const siblings = section.runs.filter((other) => other.field !== run.field);
    // The only flag or time in a list needs a conversion that no neighbour does.
    const type = fields.get(run.field)?.type ?? "";
    const converts =
      /^(boolean|timestamp|date|json|bytes|array)$/.test(type) &&
      !siblings.some(({ field }) => fields.get(field)?.type === type);
    return new Set([
      ...run.atoms.filter(({ context }) => converts && context.endsWith("(")).map((atom) => atom.text),
      // A helper that is called elsewhere is a convention. A variable that is used elsewhere is not.
      ...witnesses.flatMap(({ atoms }) =>
        atoms.filter(({ context }) => /[(.[<]$/.test(context)).map((atom) => atom.text),
      ),
      ...siblings.flatMap(({ atoms }) => atoms.map((atom) => atom.text)),
    ]);
  };
  return section.runs.map((run) =>
    patternOf(run, section, typeNames, conventions, freeNamesOf(run, section, survey)),
  );
}

/**
 * The best pattern to copy. That is the precedent's, unless a neighbour is a better model for a new
 * optional field of this type: one without logic of its own, of the right type, or optional itself.
 */
export function choosePattern(
  choice: Omit<Retyping, "pattern" | "type"> & { atSource?: boolean | undefined },
  type: FieldType | undefined,
  source: string | undefined,
): Pattern | undefined {
  const { patterns, survey } = choice;
  const precedent = patterns.find(({ run }) => run.field === survey.precedent.key);
  const affixesOf = ({ names }: Pattern) =>
    [...new Set(names.map(({ prefix, suffix }) => `${prefix}§${suffix}`))].join();
  const shapes = new Map(patterns.map((pattern) => [pattern, shapeOf(pattern).join()]));
  const commonness = (pattern: Pattern) =>
    patterns.filter((other) => shapes.get(other) === shapes.get(pattern)).length / patterns.length;

  const callsOf = ({ run, names, types }: Pattern) =>
    run.atoms
      .filter(
        (atom) =>
          atom.kind === "word" &&
          atom.context.endsWith("(") &&
          ![...names, ...types].some((each) => each.atom === atom),
      )
      .map(({ text }) => text)
      .filter((call) => !accessor.test(call));

  const isOptional = ({ run }: Pattern) => declaresRequired(formOf(run)) === false;
  const offersOptional = (own: FieldType | undefined) =>
    choice.section.list.kind === "members" &&
    patterns.some((each) => isOptional(each) && survey.fields.get(each.run.field)?.type === own);

  // A source writes these types in its own way, which only a field of the same type shows.
  const needsOwnKind =
    isJavaScript(choice.section) &&
    (choice.atSource ? /^(boolean|timestamp|date|decimal|bytes)$/ : /^(timestamp|date)$/).test(type ?? "") &&
    patterns.some(({ run, logic }) => logic.length === 0 && survey.fields.get(run.field)?.type === type);

  // `BigInt(x)` is a function, and has no namesake for each other type.
  const castsInJavaScript = ({ types }: Pattern) =>
    isJavaScript(choice.section) &&
    choice.atSource &&
    types.some(({ atom }) => /^[A-Z]\w*$/.test(atom.text) && atom.context.endsWith("("));

  const cost = (pattern: Pattern): number => {
    const field = survey.fields.get(pattern.run.field);
    const isPrecedent = pattern === precedent;
    const own = field?.type ?? pattern.types.at(-1)?.type ?? (isPrecedent ? type : undefined);
    const retyped = type && own !== type ? retype({ ...choice, pattern, type }) : undefined;
    const mismatch = !type || own === type ? 0 : !retyped ? 12 : own && retyped.exact ? 2.5 : 6;
    // No word turns one value into a list of them, and `LowCardinality(String)` suits only strings.
    const reshapes =
      own !== undefined &&
      (own === "array") !== (type === "array") &&
      patterns.some(({ run }) => survey.fields.get(run.field)?.type === "array");
    const wrappers =
      retyped && choice.section.list.kind === "columns"
        ? shapeOf(pattern).filter((part) => part === "(").length
        : 0;
    // What some neighbours do to their values, and the precedent does not, is those fields' business.
    const calls = callsOf(pattern).filter((call) => !precedent || !callsOf(precedent).includes(call));
    return (
      (isOptional(pattern) || !offersOptional(own) ? 0 : 3) +
      calls.length * 1.5 +
      Number(reshapes) * 8 +
      wrappers * 3 +
      (source && sourceOf(pattern) !== source ? 15 : 0) +
      pattern.logic.length * 10 +
      mismatch +
      (own !== type && (needsOwnKind || castsInJavaScript(pattern)) ? 10 : 0) +
      (isPrecedent ? 0 : 2 - commonness(pattern)) +
      (field?.required && type !== "array" && !choice.section.list.query ? 5 : 0) +
      (!isPrecedent && /pii|sensitive/i.test(shapes.get(pattern) ?? "") ? 4 : 0) +
      (field?.key === survey.key ? 1 : 0) +
      (pattern.run.units.some((unit) => unit.closing) ? 6 : 0) +
      (precedent && affixesOf(pattern) !== affixesOf(precedent) ? 6 : 0)
    );
  };
  return patterns
    .map((pattern) => ({ pattern, cost: cost(pattern) }))
    .reverse()
    .sort((a, b) => a.cost - b.cost)[0]?.pattern;
}
