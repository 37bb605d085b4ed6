import { type FieldType, type TypeNames, typeNamed } from "../field-types.ts";
import { wordsOf } from "../names.ts";
import { type Atom, atomsOf, descriptionKeys } from "../survey/atoms.ts";
import { typeAtomsOf } from "../survey/field-facts.ts";
import type { Mention, Run, Section } from "../survey/sections.ts";
import { contains, type Span } from "../text.ts";

/** A run taken apart into what every field has, and what is this field's own. */
export interface Pattern {
  run: Run;
  /** The mentions, and any other name that stands where the neighbours have theirs. */
  names: Mention[];
  types: { atom: Atom; type: FieldType }[];
  /** Positions and field numbers, each with the next free value, and widths. */
  ordinals: { atom: Atom; next: number }[];
  /** Constraints, defaults and comments, which a twin leaves out. */
  dropped: Span[];
  /** What is left that no other field has: business logic, which a twin must not copy. */
  logic: Atom[];
}

const constraintKeys =
  /^(tests|data_tests|constraints|enum|choices|values|allowed|pattern|format|default|examples?|min\w*|max\w*|length|unique|index|db_index|primary_?key|tags|meta|references|deprecated|checks?)$/i;
const structuralKeys =
  /^(name|type|data_?type|dtype|kind|mode|nullable|optional|required|null|blank|source|from|items)$/i;
// Losing one of these would expose data, so a twin keeps them.
const protectiveKeys = /^(pii|sensitive|personal|classification|policy_?tags)$/i;
const neutralWords =
  /^(null|none|nil|nullptr|nullopt|undefined|true|false|option|optional|nullable|required|omitempty|as|cast|std|get)$/i;
// Sharing one of these with a neighbour does not make it a convention: each changes the value.
const changesValue =
  /^(to_?)?(upper|lower)(_?case)?$|^(round|floor|ceil|abs|substr(ing)?|slice|coalesce|ifnull|nvl|when|md5|sha\d*|mask\w*|redact\w*|title|capitalize)$/i;
const sqlConstraint =
  /\s+(not\s+null|primary\s+key|unique|default\b|check\b|references\b|collate\b|comment\b|auto_?increment|generated\b|options\b)[\s\S]*$/i;
const attributes =
  /\s+@(id|unique|default\((?:[^()]|\([^()]*\))*\)|db\.\w+\([^()]*\))|\s*\[deprecated\s*=\s*true\]/g;

/** `conventions` holds the words that the file's other units use, which are therefore no one field's logic. */
export function patternOf(
  run: Run,
  section: Section,
  typeNames: TypeNames,
  conventions: (run: Run) => Set<string>,
): Pattern {
  const others = section.runs.filter((other) => other.field !== run.field);
  const dropped = droppedOf(run, others, section);
  const kept = run.atoms.filter((atom) => !dropped.some((span) => contains(span, atom)));
  const known = conventions(run);

  const isMention = (atom: Atom) => run.mentions.some((mention) => mention.atom === atom);
  const standsForName = (atom: Atom) =>
    atom.kind === "word" &&
    !isMention(atom) &&
    !known.has(atom.text) &&
    (atom.literal !== undefined || /^[.>]\|(?!\()/.test(atom.context)) &&
    !run.mentions.some((own) => slotOf(run, own.atom) === slotOf(run, atom)) &&
    others.some((other) => other.mentions.some((each) => slotOf(other, each.atom) === slotOf(run, atom)));
  // `datetime(created_at) as placed_at` shows how the model treats a time; the new name replaces both.
  const isAlias = (atom: Atom) =>
    section.list.query !== undefined &&
    atom === run.atoms.at(-1) &&
    atom.text === run.units[0]?.name &&
    !isMention(atom);
  const types = typeAtomsOf(run, typeNames).filter(({ atom }) => kept.includes(atom));
  const names = [
    ...run.mentions.filter(({ atom }) => kept.includes(atom)),
    ...kept
      .filter(
        (atom) =>
          (isAlias(atom) || (others.length > 0 && standsForName(atom))) &&
          !types.some((each) => each.atom === atom),
      )
      .map((atom) => ({ atom, field: run.field, prefix: "", suffix: "" })),
  ].sort((a, b) => a.atom.start - b.atom.start);
  const ordinals = ordinalsOf(kept, section);

  const explained = new Set([...names, ...types, ...ordinals].map(({ atom }) => atom));
  const keys = run.units.flatMap((unit) => unit.properties ?? []);
  // `maybeNumber` is no logic where the neighbours call `maybeText` and `number`.
  const familyWords = new Set(
    others.flatMap(({ atoms }) => atoms.filter(isCall).flatMap(({ text }) => wordsOf(text))),
  );
  const isOfFamily = (atom: Atom) =>
    isCall(atom) && wordsOf(atom.text).every((word) => familyWords.has(word));
  const isShared = ({ text }: Atom) =>
    others.filter(({ atoms }) => atoms.some((each) => each.text === text)).length * 2 > others.length;
  const logic = kept.filter((atom, index) => {
    if (
      explained.has(atom) ||
      keys.some(({ start, value }) => atom.start >= start && atom.end <= value.start)
    )
      return false;
    if (atom.kind === "mark") return isOperator(atom, kept[index + 1], section.text) && !isShared(atom);
    if (atom.kind === "number")
      return Number(atom.text) !== 0 && !isTypeArgument(atom, kept, types) && !known.has(atom.text);
    if (atom.kind !== "word" || neutralWords.test(atom.text)) return false;
    const isAnotherField = others.some(({ mentions }) =>
      mentions.some((each) => each.atom.text === atom.text && each.atom.context[0] === atom.context[0]),
    );
    return (
      changesValue.test(atom.text) ||
      !(known.has(atom.text) || isOfFamily(atom)) ||
      (isAnotherField && !section.boilerplate.includes(atom.text))
    );
  });
  return {
    run,
    names,
    types,
    ordinals,
    dropped,
    logic: [...logic, ...ownConstant(run, names, others, section)],
  };
}

const isCall = ({ kind, context }: Atom) => kind === "word" && context.endsWith("(");

/** Where a word stands: `row["town"]` and `row["city"]` have theirs in the same slot. */
function slotOf({ atoms }: Run, atom: Atom): string {
  const before = atoms.slice(0, atoms.indexOf(atom)).filter(({ kind }) => kind === "word");
  return `${before.at(-1)?.text} ${atom.context}`;
}

/** In `row["city"] = ""`, nothing on the right names the field. That is a convention only if most do the same. */
function ownConstant(run: Run, names: Mention[], others: Run[], { text, list }: Section): Atom[] {
  const assigned = ({ atoms, end }: Run) => {
    const equals = atoms.find((atom) => atom.text === "=" && !atom.literal && !/[=!<>]/.test(atom.context));
    return equals && { equals, text: text.slice(equals.end, end).trim() };
  };
  const value = list.kind === "statements" ? assigned(run) : undefined;
  // A declaration has a type, and a call such as `Column(…)` describes the field.
  if (!value || value.text.includes("(") || !/[.\]>]/.test(text.slice(run.start, value.equals.start)))
    return [];
  const isNamed = names.some(({ atom }) => atom.start > value.equals.start);
  return isNamed || others.filter((other) => assigned(other)?.text === value.text).length * 2 > others.length
    ? []
    : [value.equals];
}

/** Arithmetic or negation, as opposed to `->`, `!=` and a pointer's star. */
function isOperator(mark: Atom, next: Atom | undefined, text: string): boolean {
  if (mark.literal || !next) return false;
  if (mark.text === "*")
    return next.kind === "number" || /^ \* $/.test(text.slice(mark.start - 1, mark.end + 1));
  return "-+/%!".includes(mark.text) && !">=}".includes(next.text) && text[mark.start - 1] !== "{";
}

function isTypeArgument(number: Atom, atoms: Atom[], types: Pattern["types"]): boolean {
  const word = atoms.slice(0, atoms.indexOf(number)).findLast(({ kind }) => kind === "word");
  return (
    /^[(,]\|[),]$/.test(number.context) &&
    types.some(({ atom }) => atom === word && atom.context.endsWith("("))
  );
}

function droppedOf(run: Run, others: Run[], { text, list, syntax }: Section): Span[] {
  const dropped: Span[] = run.atoms
    .filter(({ kind }) => kind === "comment")
    .map(({ start, end }) => ({ start: run.start + text.slice(run.start, start).trimEnd().length, end }));
  const own = text.slice(run.start, run.end);
  const constraints =
    list.kind === "columns"
      ? new RegExp(sqlConstraint, "gi")
      : /prisma|protobuf/.test(syntax)
        ? attributes
        : undefined;
  for (const match of constraints ? own.matchAll(constraints) : []) {
    dropped.push({ start: run.start + match.index, end: run.start + match.index + match[0].length });
  }

  const hasKey = (other: Run, key: string) =>
    other.units.some((unit) => unit.properties?.some((each) => each.key === key));
  for (const { properties = [] } of run.units) {
    const drops = properties.map(({ key, value }) => {
      const content = text.slice(value.start, value.end);
      const namesField = run.mentions.some(({ atom }) => contains(value, atom)) && !constraintKeys.test(key);
      const needed =
        others.length > 0 && others.filter((other) => hasKey(other, key)).length >= others.length * 0.75;
      const saysType = key === "format" && /date|time|int/.test(content);
      if (
        structuralKeys.test(key) ||
        descriptionKeys.test(key) ||
        protectiveKeys.test(key) ||
        namesField ||
        saysType
      )
        return false;
      return constraintKeys.test(key)
        ? !/^(null|None|nil)$/.test(content) && !(needed && /^false$/i.test(content))
        : !needed;
    });
    properties.forEach((property, index) => {
      if (!drops[index]) return;
      const leading = drops.slice(0, index).every(Boolean);
      const [previous, next] = [properties[index - 1], properties[index + 1]];
      const separator = /,?\s*$/.exec(text.slice(run.start, property.start))?.[0] ?? "";
      if (leading && next && !separator.startsWith(","))
        dropped.push({ start: property.start, end: next.start });
      else
        dropped.push({
          start: previous && !leading ? previous.end : property.start - separator.length,
          end: property.end,
        });
    });
  }
  return dropped.filter((span) => !dropped.some((outer) => outer !== span && contains(outer, span)));
}

/** A number is a position when most units have one in the same place and no two are alike. */
function ordinalsOf(atoms: Atom[], { list, text, syntax, runs }: Section): Pattern["ordinals"] {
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

/** A pattern's form, without its names, numbers and descriptions. */
export function shapeOf({ run, names, dropped }: Pattern): string[] {
  return run.atoms.flatMap((atom) => {
    if (dropped.some(({ start, end }) => atom.start >= start && atom.end <= end)) return [];
    const name = names.find((each) => each.atom === atom);
    return name
      ? `${name.prefix}§${name.suffix}`
      : atom.kind === "word" || atom.kind === "mark"
        ? atom.text
        : atom.kind;
  });
}
