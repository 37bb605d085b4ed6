import { groupBy, isFilled, pick, uniqueColumns } from "./cells.ts";
import { soundsLikeKey } from "./names.ts";
import type { Carrier, Proof, Table } from "./types.ts";

const SAMPLE_ROWS = 5;

/** A few rows of the last table that holds a field, for a person to judge. `tables` is in pipeline order. */
export function pickSample(tables: (Table | undefined)[], carriers: Carrier[]): Proof["sample"] {
  const table = tables.findLast((candidate) => carriers.some((carrier) => carrier.table === candidate));
  if (!table) return undefined;
  const fields = carriers.filter((carrier) => carrier.table === table).map(({ column }) => column);
  const unique = uniqueColumns(table);
  const merit = (column: number) =>
    Number(soundsLikeKey(table.columns[column] ?? "")) + 2 * Number(unique.includes(column));
  const others = [...table.columns.keys()].filter((column) => !fields.includes(column));
  const shown = [...others.sort((a, b) => merit(b) - merit(a)).slice(0, 2), ...fields];

  // Five different values tell more than five NULLs.
  const groups = [...groupBy(table.rows, (row) => JSON.stringify(pick(row, fields))).values()];
  const firsts = groups.flatMap((rows) => rows.slice(0, 1));
  const preferred = new Set([
    ...firsts.filter((row) => pick(row, fields).some(isFilled)),
    ...firsts,
    ...table.rows,
  ]);
  const chosen = new Set([...preferred].slice(0, SAMPLE_ROWS));
  return {
    table: table.name,
    columns: shown.map((column) => table.columns[column] ?? ""),
    rows: table.rows.filter((row) => chosen.has(row)).map((row) => pick(row, shown)),
  };
}
