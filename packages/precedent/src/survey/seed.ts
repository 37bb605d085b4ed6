import { indexOfKey, keyOf, stemOf } from "../names.ts";
import type { List, Unit } from "../outline/list.ts";
import type { Role } from "../workspace.ts";
import { coreOf, namesAround, ownerOf } from "./ownership.ts";

/** A list of names that may be an entity's definition. */
export interface Declaration {
  file: string;
  role: Role;
  list: Pick<List, "kind" | "labels">;
  /** Each name as written, by key. */
  names: Map<string, string>;
}

export function declarationOf(file: string, text: string, role: Role, list: List): Declaration[] {
  const named = list.units.filter(({ name }) => name !== undefined);
  // Among `id = f.Text()` and its like, `table = "rides"` and a method are no fields.
  const isSetting = ({ start, end }: Unit) => /^(@|def |\w+\s*=\s*["'(])/.test(text.slice(start, end));
  const settingsAreFew = list.kind === "statements" && named.filter(isSetting).length * 2 < named.length;
  const names = named.flatMap((unit) => (settingsAreFew && isSetting(unit) ? [] : (unit.name ?? [])));
  const fieldLike = names.length >= 2 && named.length >= list.units.length * 0.6;
  const definesCode = list.kind === "statements" && list.labels.length === 0;
  return fieldLike && !definesCode && !list.describes
    ? [{ file, role, list, names: new Map(names.map((name) => [keyOf(name), name])) }]
    : [];
}

// Lists in these roles rename fields and add their own.
const downstream: Role[] = ["transform", "tests", "docs"];

const roleWeights: Partial<Record<Role, number>> = { schema: 2, storage: 1.5, tests: 0.2, docs: 0.5 };

/** The nearest label of a declaration that names the entity, and how many other words it has. */
export function labelNaming(
  entity: string,
  { file, list }: Declaration,
): { index: number; extra: string[] } | undefined {
  const own = new Set(entity.split("_"));
  return namesAround(file, list).flatMap((label, index) => {
    const extra = coreOf(label)
      .split("_")
      .filter((word) => !own.has(word));
    return indexOfKey(stemOf(label), entity) < 0 ? [] : [{ index, extra }];
  })[0];
}

/**
 * The entity's definition: the list under the entity's name
 * that other files repeat most, which tells the fields from a file's other keys.
 */
export function findSeed(
  entity: string,
  like: string | undefined,
  declarations: readonly Declaration[],
): Declaration | undefined {
  const labelled = declarations.flatMap((declaration) => {
    const label = labelNaming(entity, declaration);
    return label ? [{ declaration, closeness: 1 / (1 + label.extra.length) ** 3 }] : [];
  });
  const scored = labelled.map(({ declaration, closeness }) => {
    const support = labelled
      .filter((other) => other.declaration.file !== declaration.file)
      .reduce((sum, other) => sum + other.closeness * similarity(declaration, other.declaration) ** 2, 0.2);
    const weight = (roleWeights[declaration.role] ?? 1) * (like && declaration.names.has(like) ? 20 : 1);
    return { declaration, score: closeness * weight * support * Math.sqrt(declaration.names.size) };
  });
  return scored.sort((a, b) => b.score - a.score)[0]?.declaration;
}

/** The definition's fields, and those that its copies add. */
export function fieldNamesOf(
  entity: string,
  seed: Declaration,
  rivals: ReadonlySet<string>,
  declarations: readonly Declaration[],
): Map<string, string> {
  const copies = declarations.filter(
    (other) =>
      (other.role === seed.role || !downstream.includes(other.role)) &&
      similarity(seed, other) >= 0.6 &&
      ownerOf(namesAround(other.file, other.list), entity, rivals) === "entity",
  );
  const names = new Map(seed.names);
  for (const copy of copies) {
    for (const [key, name] of copy.names) {
      const declared = copy.role === "schema" && copy.list.kind !== "statements";
      if (!names.has(key) && (declared || copies.some((other) => other !== copy && other.names.has(key)))) {
        names.set(key, name);
      }
    }
  }
  // In `order = Order()` the name is the record, not one of its fields.
  if (seed.list.kind === "statements" || !seed.names.has(entity)) names.delete(entity);
  return names;
}

function similarity(a: Declaration, b: Declaration): number {
  const shared = [...a.names.keys()].filter((key) => b.names.has(key)).length;
  return shared / Math.max(a.names.size, b.names.size);
}

/** The other entities: whatever is declared the way the seed is, and every other table. */
export function findRivals(
  entity: string,
  seed: Declaration,
  declarations: readonly Declaration[],
): Set<string> {
  const { index = 0, extra = [] } = labelNaming(entity, seed) ?? {};
  const rivals = declarations.flatMap((other) => {
    // `lnd_rides` and `rides_archive` have the key of rides. `ride_legs` has a key of its own.
    const [[key], [otherKey]] = [seed.names.keys(), other.names.keys()];
    const isLayer =
      `_${coreOf(other.list.labels[0] ?? "")}`.endsWith(`_${entity}`) && other.names.has(key ?? "");
    const isCopy =
      key === otherKey && similarity(seed, other) >= 0.7 && labelNaming(entity, other) !== undefined;
    if (other.role !== "schema" && (isLayer || isCopy)) return [];
    const longer = namesAround(other.file, other.list)[labelNaming(entity, other)?.index ?? -1] ?? "";
    const hasOwnKey =
      otherKey !== undefined && /(^|_)(id|no|key)$/.test(otherKey) && !seed.names.has(otherKey);
    if (other.role === "schema" && hasOwnKey && coreOf(longer).startsWith(`${entity}_`)) return [longer];
    if (other.list.kind === "columns") return other.list.labels.slice(0, 1);
    const alike =
      other.role === seed.role &&
      other.list.kind === seed.list.kind &&
      other.list.labels.length === seed.list.labels.length;
    return alike ? namesAround(other.file, other.list).slice(index, index + 1) : [];
  });
  const cores = rivals.map((label) =>
    coreOf(label)
      .split("_")
      .filter((word) => !extra.includes(word))
      .join("_"),
  );
  return new Set(cores.filter((core) => core !== "" && core !== entity && core !== coreOf(entity)));
}
