import { parse } from "csv-parse/sync";
import type { Row, Table } from "../types.ts";

/** As in PostgreSQL's and DuckDB's CSV, nothing between the commas is NULL and `""` is empty text. */
export function parseCsv(text: string): Omit<Table, "name"> {
  const firstLine = /\S.*/.exec(text)?.[0] ?? "";
  // `cast` makes the parser several times slower, so it is used only where it can matter.
  const hasEmptyText = /(^|[,;\t|])""([,;\t|]|$)/m.test(text);
  const records: Row[] = parse(text, {
    delimiter: [",", "\t", ";", "|"].find((mark) => firstLine.includes(mark)) ?? ",",
    record_delimiter: ["\r\n", "\n", "\r"],
    skip_empty_lines: true,
    relax_column_count: true,
    relax_quotes: true,
    cast: hasEmptyText && ((value, { quoting }) => (value === "" && !quoting ? null : value)),
  });
  const isBlank = (row: Row) => row.length === 1 && /^\s+$/.test(row[0] ?? "");
  const header = records.splice(0, records.findIndex((row) => !isBlank(row)) + 1).at(-1) ?? [];
  const rows = header.length > 1 ? records.filter((row) => !isBlank(row)) : records;
  const ragged = rows.findIndex((row) => row.length !== header.length);
  if (ragged >= 0) {
    throw new Error(
      `row ${ragged + 1} has ${rows[ragged]?.length} values under ${header.length} column names`,
    );
  }
  return {
    columns: header.map((name) => name ?? ""),
    rows: hasEmptyText ? rows : rows.map((row) => row.map((cell) => cell || null)),
    blursNull: true,
  };
}
