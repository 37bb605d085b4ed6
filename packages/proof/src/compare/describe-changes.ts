import { cellsOf, countRows, isFilled } from "../cells.ts";
import { show, showRow, showRowCount } from "../show.ts";
import type { Row, Table, TablePair } from "../types.ts";
import { type Allowance, isAmong } from "./allowance.ts";
import { diffRows, project, type RowDiff } from "./diff-rows.ts";
import { type Plan, planComparison } from "./plan-comparison.ts";

/** Every difference in a table other than those allowed. */
export interface Changes {
  sentences: string[];
  /** Whether values differ in a way that a load time or a random id could explain. */
  mayBeNoise: boolean;
}

const EMPTIED = "Every row is gone. Look for an error, or a value of the wrong type, that has them rejected.";
const TOO_MANY =
  "More rows may differ than can be judged one by one. Run the probe on a smaller sample to see how.";

export function describeChanges(pair: TablePair, allowed: Allowance): Changes {
  const { after } = pair;
  if (!pair.before || !after) {
    const sentence = after
      ? !allowed.appears && "The table is new. Look at what creates it."
      : !allowed.vanishes && "The table is gone. Look at the stage that wrote it.";
    return { sentences: sentence ? [sentence] : [], mayBeNoise: false };
  }

  // A file of JSON lines with no rows has no columns either, and none of them was renamed.
  if (after.columns.length === 0 && countRows(pair.before) > 0 && !allowed.loses)
    return { sentences: [EMPTIED], mayBeNoise: false };

  const plan = planComparison(pair.before, after, allowed);
  const { before, steady, lenses } = plan;
  const diff = diffRows(before, after, steady, lenses);
  // Where rows may both come and go, one that changed is no different from one that was replaced.
  const changed = allowed.gains && allowed.loses ? [] : describeValues(diff, after);
  const rows = [...describeRows(diff, before, after, allowed), ...changed];
  const overwritten =
    rows.length > 0 || allowed.loses
      ? []
      : plan.filling.flatMap((each) => describeOverwrite(plan, after, ...each));
  const isComparable = countRows(before) === countRows(after) || Boolean(allowed.gains ?? allowed.loses);
  const unjudged = after.whole?.isPartial && rows.length + overwritten.length === 0 ? [TOO_MANY] : [];
  return {
    sentences: [...describeColumns(before, after, allowed), ...rows, ...overwritten, ...unjudged],
    mayBeNoise: isComparable && rows.length + overwritten.length + unjudged.length > 0,
  };
}

const showCount = ({ length }: unknown[], { whole }: Table) =>
  `${whole?.isPartial ? "at least " : ""}${showRowCount(length)}`;

function describeColumns(before: Table, after: Table, { added, removed }: Allowance): string[] {
  const lost = before.columns.filter(
    (column) => !after.columns.includes(column) && !removed?.includes(column),
  );
  const extra = after.columns.filter(
    (column) => !before.columns.includes(column) && !added?.includes(column),
  );
  return [
    ...lost.map((column) => `Column ${show(column)} is gone. Look for a rename or an edited column list.`),
    ...extra.map((column) => `Column ${show(column)} is new and was not asked for. Look at the column list.`),
  ];
}

function describeRows(diff: RowDiff, before: Table, after: Table, { gains, loses }: Allowance): string[] {
  const { columns, key, original } = diff;
  const [from, to] = [countRows(before), countRows(after)];
  const count = from === to ? "The row count is the same" : `The row count went from ${from} to ${to}`;
  if (columns.length === 0)
    return from === to || (to > from ? gains : loses) ? [] : [`${count}. Look for a new filter or join.`];
  const example = (row: Row) => showRow(columns, original(row));

  const lost = diff.lost.find((row) => !isAmong(original(row), loses));
  // A join that repeats a row is no new row, though new rows may be allowed.
  const repeated = gains && !loses && key !== undefined ? findRepeat(diff, before) : undefined;
  const gained = repeated ?? diff.gained.find((row) => !isAmong(original(row), gains));
  if (lost && (to < from || !gained))
    return [`${count}; one lost row has ${example(lost)}. Look for a new filter or an inner join.`];
  if (!gained) return [];

  const name = key === undefined ? undefined : columns[key];
  const value = key === undefined ? null : original(gained)[key];
  const copies =
    name === undefined
      ? 0
      : cellsOf(after, after.columns.indexOf(name)).filter((cell) => cell === value).length;
  const repeat = copies > 1 ? `, and the key ${show(name)}=${show(value)} now appears ${copies} times` : "";
  return [`${count}; one extra row has ${example(gained)}${repeat}. Look for a join on a key that repeats.`];
}

/** A gained row that the base had already. */
function findRepeat({ columns, gained, original }: RowDiff, before: Table): Row | undefined {
  const old = new Set(project(before, columns).rows.map((row) => JSON.stringify(row)));
  return gained.find((row) => old.has(JSON.stringify(original(row))));
}

function describeValues({ columns, key, changed, original }: RowDiff, after: Table): string[] {
  return columns.flatMap((column, index) => {
    const pairs = changed.filter(([old, current]) => old[index] !== current[index]);
    if (!pairs[0]) return [];
    const [old, current] = pairs[0];
    const same = [...columns.keys()].filter((other) => old[other] === current[other]);
    const where = showRow(columns, original(old), key !== undefined && same.includes(key) ? [key] : same);
    return [
      `Column ${show(column)} changed in ${showCount(pairs, after)}: ${show(original(old)[index])} became ${show(original(current)[index])}${where && ` where ${where}`}. Look at its expression, and at the column order of inserts and UNION branches.`,
    ];
  });
}

/** A column that may have its gaps filled must keep its values. */
function describeOverwrite(
  { before, steady, lenses }: Plan,
  after: Table,
  column: string,
  leeway: "gaps" | "nulls",
): string[] {
  const position = before.columns.indexOf(column);
  const isKept = (row: Row) => (leeway === "gaps" ? isFilled(row[position]) : row[position] !== null);
  const filled = { ...before, rows: before.rows.filter(isKept) };
  const { columns, lost, changed, original } = diffRows(filled, after, [...steady, column], lenses);
  const rows = [...changed.map(([old]) => old), ...lost].map(original);
  if (!rows[0]) return [];
  const where = showRow(columns, rows[0], [...steady.keys()]);
  return [
    `Column ${show(column)} already had values, and changed in ${showCount(rows, after)}: ${show(rows[0].at(-1))} is gone${where && ` where ${where}`}. Look at what overwrites it.`,
  ];
}
