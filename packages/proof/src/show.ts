import { soundsLikeKey } from "./names.ts";
import type { Cell, Row } from "./types.ts";

const MAX_SHOWN_CHARS = 120;
const MAX_SHOWN_COLUMNS = 6;

/** Quotes a name or a value, so that spaces, control characters and '' can be seen. */
export function show(text: Cell | undefined): string {
  if (text === null || text === undefined) return "NULL";
  return JSON.stringify(text.length > MAX_SHOWN_CHARS ? `${text.slice(0, MAX_SHOWN_CHARS)}…` : text);
}

export const showRowCount = (count: number) => `${count} ${count === 1 ? "row" : "rows"}`;

/** Enough of a row to find it, keys first. */
export function showRow(columns: string[], row: Row, shown = [...columns.keys()]): string {
  const isKey = (index: number) => Number(soundsLikeKey(columns[index] ?? ""));
  return shown
    .toSorted((a, b) => isKey(b) - isKey(a))
    .slice(0, MAX_SHOWN_COLUMNS)
    .map((index) => `${show(columns[index])}=${show(row[index])}`)
    .join(", ");
}

export const reasonOf = (error: unknown) =>
  (error instanceof Error ? error.message : String(error)).replace(/\.?(\n.*)?$/s, "");
