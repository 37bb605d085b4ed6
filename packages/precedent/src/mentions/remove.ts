import { syntaxOf } from "../outline/formats.ts";
import { contains, type Splice } from "../text.ts";
import { breaksSyntax } from "../twin/breaks-syntax.ts";
import { codeCompanions, sqlCompanions } from "./companions.ts";
import { withEmptied } from "./emptied.ts";
import type { Sighting } from "./find-mentions.ts";
import type { Mention, Step, Stretch } from "./mention.ts";
import { takeOut } from "./take-out.ts";

/** The uses that keep a field from being removed: logic outside the tests and the docs. */
export function readersOf({ mentions }: Sighting): Mention[] {
  const isInOwnUnit = (use: Mention) =>
    !use.isSql &&
    mentions.some(
      ({ file, kind, unit }) => file === use.file && kind === "unit" && unit && contains(unit, use),
    );
  return mentions.filter(
    (each) => each.kind === "use" && !/^(tests|docs)$/.test(each.place.role) && !isInOwnUnit(each),
  );
}

/** Takes out every unit that is there for the field, with all that goes by its position. */
export function planRemoval(sighting: Sighting): Step[] {
  return [...new Set(sighting.mentions.map(({ file }) => file))].flatMap((file) =>
    removeFrom(sighting, file),
  );
}

function removeFrom(sighting: Sighting, file: string): Step[] {
  const text = sighting.read(file);
  const mentions = sighting.mentions.filter((each) => each.file === file && each.kind !== "other");
  const carrying = mentions.filter(({ kind, unit }) => unit && (kind === "unit" || kind === "source"));
  const units: Stretch[] = [];
  const splices: Splice[] = [];
  const steps: Step[] = [];

  for (const { unit, start: at, text: name, isSql } of carrying) {
    if (!unit || units.some((each) => contains(each, unit))) continue;
    const script = isSql ? sighting.scriptsOf(file).find((each) => contains(each, unit)) : undefined;
    const companions = script ? sqlCompanions(script, unit) : codeCompanions(text, unit);
    const isUnbound =
      script &&
      syntaxOf(file) !== "sql" &&
      companions.units.some(({ start, end }) => /^(\?|%s|[$:?]\d+)/.test(text.slice(start, end))) &&
      !carrying.some((other) => !other.isSql);
    const obstacle =
      companions.obstacle ?? (isUnbound ? "no argument for its placeholder was found" : undefined);
    steps.push(
      obstacle
        ? { file, at, reason: `has ${name}, but ${obstacle}` }
        : { file, at, reason: `has ${name}`, splices: [] },
    );
    if (obstacle) continue;
    units.push(unit, ...companions.units);
    splices.push(...companions.splices);
  }

  const gone = withEmptied(file, text, units);
  const cuts = merged(joined(gone).flatMap((stretch) => takeOut(text, stretch)));
  const all = [...cuts, ...splices.filter((splice) => !cuts.some((each) => contains(each, splice)))];
  const [first] = steps.filter((step) => step.splices);
  if (first) first.splices = all;
  const section = { text, syntax: syntaxOf(file) ?? "other" };
  const isSound = !overlaps(all) && !breaksSyntax(section, all);

  const left = mentions.filter(
    (each) => !carrying.includes(each) && !cuts.some((cut) => contains(cut, each)),
  );
  return [
    ...steps.map((step) =>
      isSound ? step : { file, at: step.at, reason: `${step.reason}; without it the code would not parse` },
    ),
    ...left.map(({ start: at, kind, text: name }): Step => {
      if (kind === "use") return { file, at, reason: `still uses ${name}` };
      const reason =
        kind === "source"
          ? `takes ${name} from the source, which nothing will need`
          : `may be about the ${name} that is removed`;
      return { file, at, reason, isDoubtful: true };
    }),
  ];
}

/** The outermost stretches, with neighbours in one list as one, so that only one separator goes for each. */
function joined(stretches: readonly Stretch[]): Stretch[] {
  const result: Stretch[] = [];
  for (const stretch of stretches.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = result.at(-1);
    if (last && contains(last, stretch)) continue;
    const isNext = last?.list.units.find(({ start }) => start >= last.end)?.start === stretch.start;
    if (last && isNext) last.end = stretch.end;
    else result.push({ ...stretch });
  }
  return result;
}

function merged(cuts: readonly Splice[]): Splice[] {
  const result: Splice[] = [];
  for (const cut of cuts.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && cut.start < last.end) last.end = Math.max(last.end, cut.end);
    else result.push({ ...cut });
  }
  return result;
}

function overlaps(splices: readonly Splice[]): boolean {
  return splices
    .toSorted((a, b) => a.start - b.start)
    .some((splice, index, sorted) => splice.start < (sorted[index - 1]?.end ?? 0));
}
