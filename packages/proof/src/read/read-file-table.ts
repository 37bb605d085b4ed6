import { extname } from "node:path";
import type { Table } from "../types.ts";
import type { CellBudget } from "./limits.ts";
import { parseCsv } from "./parse-csv.ts";
import { parseJsonDocument, parseJsonLines, tabulate } from "./parse-json-rows.ts";
import { readText } from "./read-text.ts";
import { readParquet } from "./visit-duckdb.ts";

/** Reads a file that holds one table. */
export async function readFileTable(path: string, budget: CellBudget): Promise<Omit<Table, "name">> {
  switch (extname(path).toLowerCase()) {
    case ".csv":
    case ".tsv": {
      const table = parseCsv(await readText(path));
      budget.spend(table.rows.length, table.columns.length);
      return { ...table, columns: numberRepeats(table.columns) };
    }
    case ".jsonl":
    case ".ndjson":
      return tabulate(parseJsonLines(await readText(path)), budget);
    case ".json":
      return tabulate(parseJsonDocument(await readText(path)), budget);
    case ".parquet":
      return readParquet(path, budget);
    default:
      throw new Error("it is not a CSV, JSON, JSON Lines or Parquet file");
  }
}

/** An export of `SELECT *` over a join repeats names, and each of those columns must be compared. */
function numberRepeats(columns: string[]): string[] {
  return columns.map((name, index) => {
    const earlier = columns.slice(0, index).filter((other) => other === name).length;
    return earlier ? `${name} (${earlier + 1})` : name;
  });
}
