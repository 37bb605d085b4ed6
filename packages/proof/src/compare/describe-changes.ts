import { cellsOf, isFilled } from "../cells.ts";
import { isClaimed } from "../names.ts";
import { show, showRow, showRowCount } from "../show.ts";
import type { FieldClaim, Table, TablePair } from "../types.ts";
import { diffRows, type RowDiff } from "./diff-rows.ts";

/** Every difference in a table other than the claimed fields arriving. */
export interface Changes {
  sentences: string[];
  /** Whether values differ in a way that a load time or a random id could explain. */
  mayBeNoise: boolean;
}

export function describeChanges(
  { before, after }: TablePair,
  claims: FieldClaim[],
  noise: string[] = [],
): Changes {
  if (!before) return { sentences: ["The table is new. Look at what creates it."], mayBeNoise: false };
  if (!after)
    return { sentences: ["The table is gone. Look at the stage that wrote it."], mayBeNoise: false };

  const shared = before.columns.filter((column) => after.columns.includes(column) && !noise.includes(column));
  const others = shared.filter((column) => !isClaimed(column, claims));
  const diff = diffRows(before, after, others);
  const changed = describeValues(diff);
  const rows = [...describeRowCount(diff, before, after), ...changed];
  const overwritten = rows.length
    ? []
    : shared
        .filter((column) => !others.includes(column))
        .flatMap((column) => describeOverwrite(before, after, others, column));
  return {
    sentences: [...describeColumns(before, after, claims), ...rows, ...overwritten],
    mayBeNoise: before.rows.length === after.rows.length && changed.length + overwritten.length > 0,
  };
}

function describeColumns(before: Table, after: Table, claims: FieldClaim[]): string[] {
  const lost = before.columns.filter((column) => !after.columns.includes(column));
  const extra = after.columns.filter(
    (column) => !before.columns.includes(column) && !isClaimed(column, claims),
  );
  return [
    ...lost.map((column) => `Column ${show(column)} is gone. Look for a rename or an edited column list.`),
    ...extra.map((column) => `Column ${show(column)} is new and was not asked for. Look at the column list.`),
  ];
}

function describeRowCount({ columns, key, lost, gained }: RowDiff, before: Table, after: Table): string[] {
  const [from, to] = [before.rows.length, after.rows.length];
  const row = to > from ? gained[0] : lost[0];
  if (from === to || !row) return [];
  const count = `The row count went from ${from} to ${to}`;
  const example = showRow(columns, row);
  if (to < from) return [`${count}; one lost row has ${example}. Look for a new filter or an inner join.`];
  const name = key === undefined ? undefined : columns[key];
  const value = key === undefined ? null : row[key];
  const copies =
    name === undefined
      ? 0
      : cellsOf(after, after.columns.indexOf(name)).filter((cell) => cell === value).length;
  const repeat = copies > 1 ? `, and the key ${show(name)}=${show(value)} now appears ${copies} times` : "";
  return [`${count}; one extra row has ${example}${repeat}. Look for a join on a key that repeats.`];
}

function describeValues({ columns, key, changed }: RowDiff): string[] {
  return columns.flatMap((column, index) => {
    const pairs = changed.filter(([old, current]) => old[index] !== current[index]);
    if (!pairs[0]) return [];
    const [old, current] = pairs[0];
    const same = [...columns.keys()].filter((other) => old[other] === current[other]);
    const where = showRow(columns, old, key !== undefined && same.includes(key) ? [key] : same);
    return [
      `Column ${show(column)} changed in ${showRowCount(pairs.length)}: ${show(old[index])} became ${show(current[index])}${where && ` where ${where}`}. Look at its expression, and at the column order of inserts and UNION branches.`,
    ];
  });
}

/** A field that the base already had may have its gaps filled, but must keep its values. */
function describeOverwrite(before: Table, after: Table, others: string[], column: string): string[] {
  const position = before.columns.indexOf(column);
  const filled = { ...before, rows: before.rows.filter((row) => isFilled(row[position])) };
  const { columns, lost, changed } = diffRows(filled, after, [...others, column]);
  const rows = [...changed.map(([old]) => old), ...lost];
  if (!rows[0]) return [];
  const where = showRow(columns, rows[0], [...others.keys()]);
  return [
    `Column ${show(column)} already had values, and changed in ${showRowCount(rows.length)}: ${show(rows[0].at(-1))} is gone${where && ` where ${where}`}. Look at what overwrites it.`,
  ];
}
