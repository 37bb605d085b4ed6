import { cellsOf, groupBy, isFilled } from "../cells.ts";
import { fold, lastName, soundsLikeKey } from "../names.ts";
import type { Cell, Table } from "../types.ts";
import { canonical } from "./canonical.ts";

/** How many values or rows are looked at to judge a candidate key. */
const SAMPLE_SIZE = 50;

export type RowPair = [left: number, right: number];

export interface Match {
  /** The key's columns in the right table. */
  key: number[];
  pairs: RowPair[];
}

interface Column {
  position: number;
  name: string;
  folded: string;
  values: Cell[];
  distinct: Set<Cell>;
  unique: boolean;
}

/** A table prepared for matching, without the columns that are on trial. */
export interface Profile {
  table: Table;
  columns: Column[];
}

type Key = [left: Column, right: Column][];

export function profile(table: Table, isOnTrial: (column: string) => boolean): Profile {
  const columns = table.columns.flatMap((name, position) => {
    if (isOnTrial(name)) return [];
    const values = cellsOf(table, position).map((cell) => canonical(cell || null));
    const filled = values.filter(isFilled);
    const distinct = new Set<Cell>(filled);
    const column = { position, name, folded: fold(lastName(name)), values, distinct };
    return filled.length ? [{ ...column, unique: distinct.size === filled.length }] : [];
  });
  return { table, columns };
}

/**
 * Pairs the rows of two tables by a key that they share, found by its values.
 *
 * Unrelated tables both count 1, 2, 3, so a key must be vouched for by its name or by the other
 * columns. One that is not is used only as far as the field itself bears it out: `agreement` gives the
 * share of pairs in which the field agrees.
 */
export function matchRows(
  left: Profile,
  right: Profile,
  agreement: (pairs: RowPair[]) => number,
): Match | undefined {
  let best: (Match & { score: number }) | undefined;
  for (const key of candidateKeys(left, right)) {
    const pairs = join(key);
    if (pairs.length === 0) continue;
    const { support, against } = weigh(left, right, pairs);
    // The key always supports itself once.
    const margin = support - 1 - against;
    const agreed = agreement(pairs);
    const isBorneOut = margin >= 0 ? agreed > 0.5 : agreed === 1;
    if (margin <= 0 && !isBorneOut && !speaksForItself(key, pairs, against)) continue;
    // The field's own agreement and the key's name only break ties.
    const score = pairs.length * Math.max(margin + 1, 0.5) + agreed / 2 + Number(isNamedAsKey(key)) / 4;
    if (!best || score > best.score) best = { key: key.map(([, b]) => b.position), pairs, score };
  }
  return best;
}

const isNamedAsKey = (key: Key) => key.some(([a, b]) => soundsLikeKey(a.name) && soundsLikeKey(b.name));

/** Whether a key's names and values are enough, when the other columns do not vouch for it. */
function speaksForItself(key: Key, pairs: RowPair[], against: number): boolean {
  const isCounter = (value: Cell) => /^\d{1,4}$/.test(value ?? "");
  const isDistinctive = key.some(([a]) => a.unique && !sample([...a.distinct]).some(isCounter));
  if (isNamedAsKey(key)) return against === 0 || isDistinctive;
  if (against > 0 || !key.every(([a, b]) => a.unique && b.unique)) return false;
  const pairsEveryRow = key.flat().every(({ values }) => values.length === pairs.length);
  const isHinted = key.some(
    ([a, b]) => a.folded === b.folded || soundsLikeKey(a.name) || soundsLikeKey(b.name),
  );
  return (isDistinctive && pairs.length > 1) || (pairsEveryRow && isHinted);
}

function candidateKeys(left: Profile, right: Profile): Key[] {
  const overlapping = left.columns.flatMap((a) =>
    right.columns.filter((b) => overlap(a, b)).map((b): Key[0] => [a, b]),
  );
  // `refunds.id` is not `orders.id` when there is a `refunds.order_id`.
  const isOwnId = (column: Column, own: Profile, other: Profile) =>
    column.folded === "id" &&
    own.columns.some(({ folded }) => {
      const entity = /^(.{3,})id$/.exec(folded)?.[1];
      return entity && fold(other.table.name).includes(entity) && !fold(own.table.name).includes(entity);
    });
  const usable = overlapping.filter(([a, b]) => !isOwnId(a, left, right) && !isOwnId(b, right, left));
  // A UNION repeats ids across its branches. All the shared columns together still tell its rows apart.
  const together = usable.filter(([a, b]) => a.folded === b.folded);
  const singles = usable.filter(([a, b]) => a.unique || b.unique).map((pair) => [pair]);
  return together.length > 1 ? [...singles, together] : singles;
}

/** Whether at least half of the smaller column's values are in the other. */
function overlap(a: Column, b: Column): boolean {
  const [small, large] =
    a.distinct.size <= b.distinct.size ? [a.distinct, b.distinct] : [b.distinct, a.distinct];
  let [seen, shared] = [0, 0];
  for (const value of small) {
    if (large.has(value)) shared++;
    if (++seen === SAMPLE_SIZE) break;
  }
  return shared * 2 >= seen;
}

/** Pairs only the key values that appear once on each side, so a total never meets one of its parts. */
function join(key: Key): RowPair[] {
  const index = (columns: Column[]) =>
    groupBy(columns[0]?.values.keys() ?? [], (row) => {
      const values = columns.map((column) => column.values[row]);
      return values.length > 1 && values.some(isFilled) ? JSON.stringify(values) : values[0];
    });
  const rights = index(key.map(([, b]) => b));
  const pairs: RowPair[] = [];
  for (const [value, [left, secondLeft]] of index(key.map(([a]) => a))) {
    const [right, secondRight] = rights.get(value) ?? [];
    const isOnce = secondLeft === undefined && secondRight === undefined;
    if (value && isOnce && left !== undefined && right !== undefined) pairs.push([left, right]);
  }
  return pairs;
}

/** Counts the columns that agree on the paired rows, and those that share a name and do not. */
function weigh(left: Profile, right: Profile, pairs: RowPair[]) {
  const some = sample(pairs);
  const share = (a: Column, b: Column) =>
    some.filter(([l, r]) => a.values[l] === b.values[r]).length / some.length;
  const supporters = new Set<Column>();
  let against = 0;
  for (const a of left.columns) {
    // A constant agrees however the rows are paired.
    const isTelling = (a.distinct.size > 1 || a.values.length === 1) && some.some(([row]) => a.values[row]);
    const partner = right.columns.find((b) => share(a, b) >= 0.8);
    if (partner && isTelling) supporters.add(partner);
    if (!partner && right.columns.some((b) => a.folded === b.folded && share(a, b) <= 0.5)) against++;
  }
  return { support: supporters.size, against };
}

function sample<T>(items: T[]): T[] {
  const step = Math.ceil(items.length / SAMPLE_SIZE);
  return items.filter((_, index) => index % step === 0);
}
