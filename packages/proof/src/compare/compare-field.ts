import { cellsOf, groupBy } from "../cells.ts";
import { show, showRow, showRowCount } from "../show.ts";
import type { Cell, Table } from "../types.ts";
import { sameValue } from "./canonical.ts";
import { matchRows, type Profile, type RowPair } from "./match-rows.ts";
import { normalisation, transformations } from "./transformations.ts";

/** A field's column in one table, and its precedent's (-1 for none). */
export interface Side {
  profile: Profile;
  column: number;
  precedent: number;
}

export interface Comparison {
  pairs: RowPair[];
  /** Describes the values that differ for no good reason. */
  mismatch?: string;
  /** Why other values differ. */
  excuses: string[];
}

interface Options {
  type?: string;
  /** It is not known which of the two tables feeds the other. */
  unordered?: boolean;
  /** The columns have different names, so one may be computed from the other. */
  renamed?: boolean;
}

/** Compares a field row by row. Gives nothing when the tables share no key. */
export function compareField(from: Side, to: Side, options: Options): Comparison | undefined {
  const [source, target] = [from.profile.table, to.profile.table];
  const blursNull = source.blursNull || target.blursNull;
  const reader = (left: number, right: number) => {
    const [a, b] = [cellsOf(source, left), cellsOf(target, right)];
    return ([l, r]: RowPair): [Cell, Cell] => [a[l] ?? null, b[r] ?? null];
  };
  const values = reader(from.column, to.column);
  const agrees = (pair: RowPair) => sameValue(...values(pair), options.type, blursNull);
  const eitherWay = <T>(judge: (a: Cell, b: Cell) => T, [a, b]: [Cell, Cell]) =>
    judge(a, b) ?? (options.unordered ? judge(b, a) : undefined);
  const tidying = (pair: RowPair) => eitherWay((a, b) => normalisation(a, b, options.type), values(pair));

  const match = matchRows(from.profile, to.profile, (pairs) => {
    const filled = pairs.filter((pair) => values(pair).some(Boolean));
    return filled.filter((pair) => agrees(pair) || tidying(pair)).length / Math.max(filled.length, 1);
  });
  if (!match) return undefined;
  const differing = match.pairs.filter((pair) => !agrees(pair));
  if (differing.length === 0) return { pairs: match.pairs, excuses: [] };

  const precedents =
    from.precedent >= 0 && to.precedent >= 0 ? reader(from.precedent, to.precedent) : undefined;
  const moved = precedents
    ? match.pairs.map(precedents).filter(([a, b]) => !sameValue(a, b, undefined, blursNull))
    : [];
  const describe = ([a, b]: [Cell, Cell]) => [
    ...transformations(a, b),
    ...(options.unordered ? transformations(b, a).map((how) => `in the other direction, ${how}`) : []),
  ];
  const known = new Set(moved.flatMap(describe));
  const likePrecedent = (pair: RowPair) => {
    if (options.renamed && moved.length > 0) return "it is computed";
    // A UNION branch that lacks the field usually lacks its precedent too.
    const gap = values(pair).indexOf(null);
    const twin = precedents?.(pair);
    if (twin?.[gap] === null && twin[1 - gap]) return "some rows have NULL";
    return describe(values(pair)).find((how) => known.has(how));
  };
  const byExcuse = groupBy(differing, (pair) => {
    const how = likePrecedent(pair);
    return tidying(pair) ?? (how && `${how}, like ${show(target.columns[to.precedent])}`);
  });

  const wrong = byExcuse.get(undefined) ?? [];
  const excuses = [...byExcuse.keys()].filter((excuse) => excuse !== undefined);
  if (!wrong[0]) return { pairs: match.pairs, excuses };
  const [had, has] = values(wrong[0]);
  const where = showRow(target.columns, target.rows[wrong[0][1]] ?? [], match.key);
  const mismatch = `${showColumn(target, to.column)} differs from ${showColumn(source, from.column)} in ${wrong.length} of ${showRowCount(match.pairs.length)}: ${show(has)} against ${show(had)} where ${where}.`;
  return { pairs: match.pairs, mismatch, excuses };
}

export const showColumn = (table: Table, column: number) =>
  `${show(table.columns[column])} of ${show(table.name)}`;
