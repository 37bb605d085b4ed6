import { typeNamed } from "../field-types.ts";
import { type Atom, atomsOf } from "../survey/atoms.ts";
import type { Section } from "../survey/sections.ts";
import type { Pattern } from "./pattern.ts";

/** A number is a position when most units have one in the same place and no two are alike. */
export function ordinalsOf(atoms: Atom[], { list, text, syntax, runs }: Section): Pattern["ordinals"] {
  const isInteger = (atom: Atom) => /^\d+$/.test(atom.text);
  const numbers = atoms.filter(isInteger);
  if (numbers.length === 0) return [];
  const sameJob = (a: Atom, b: Atom) =>
    syntax === "protobuf" || a.context[0] === "=" ? a.context[0] === b.context[0] : a.context === b.context;
  const all = list.units.map((unit) => atomsOf(text, unit, syntax));
  // Among statements, only those that start alike count along: `ps.setLong(6, batch)` does.
  const units =
    list.kind === "statements"
      ? all.filter(
          ([first]) => first?.text === atoms[0]?.text || runs.some((run) => run.start === first?.start),
        )
      : all;
  const reserved = list.units
    .filter((unit) => unit.closing)
    .flatMap((unit) => atomsOf(text, unit, syntax).filter(isInteger));

  return numbers.flatMap((atom) => {
    const values = units
      .flatMap((each) => each.find((other) => isInteger(other) && sameJob(atom, other))?.text ?? [])
      .map(Number);
    const distinct =
      new Set(values).size === values.length && values.length >= Math.max(2, runs.length * 0.6);
    const step = values.every((value) => value % 10 === 0) ? 10 : 1;
    const dense = Math.max(...values) - Math.min(...values) < values.length * 2 * step;
    // A width that every text field must state: the widest is the safest.
    const isWidth =
      /^,\|[),]$/.test(atom.context) && typeNamed(atoms[atoms.indexOf(atom) - 2]?.text ?? "") === "string";
    if (isWidth) return [{ atom, next: Math.max(...values) }];
    if (!distinct || !(dense || syntax === "protobuf")) return [];
    const taken = [
      ...values,
      ...(syntax === "protobuf" ? reserved.map(({ text: value }) => Number(value)) : []),
    ];
    return [{ atom, next: Math.max(...taken) + step }];
  });
}
