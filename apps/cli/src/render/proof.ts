import type { ReportedProof } from "@baton-orchestrator/runtime";
import { count, printable, style, table } from "./style.ts";

/** The proof as a small table, then what the values were compared with. */
export function renderProof(proof: ReportedProof, showRows: boolean): string {
  const several = new Set(proof.tables.map(({ field }) => field)).size > 1;
  const rows = proof.tables.map((row) => [
    row.stage,
    several ? `${row.table}.${row.field}` : row.table,
    row.present ? "present" : row.expected ? style.bad("missing") : "not needed",
    row.present ? (row.filled > 0 ? String : style.bad)(`${row.filled} of ${row.rows}`) : "",
    row.otherChanges.length > 0 ? style.bad(printable(row.otherChanges.join("; "))) : "nothing",
  ]);
  const tick = (held: boolean) => (held ? style.good("✓") : style.bad("✗"));
  const evidence = [
    ...proof.examples.map(
      ({ text, held, rows: picked }) =>
        `  ${tick(held)} ${printable(text)}  ${style.dim(count(picked, "row"))}`,
    ),
    ...proof.comparedWithSource
      .filter(({ rows: compared }) => proof.passed && compared > 0)
      .map(
        ({ field, rows: compared }) =>
          `  ${tick(true)} ${field} matches its source  ${style.dim(count(compared, "row"))}`,
      ),
    ...(proof.upgrade === "not-tested"
      ? []
      : [`  ${tick(proof.upgrade === "passed")} upgrade of the base's data`]),
  ];
  const { sample } = proof;
  const sampleRows = sample?.rows.map((row) =>
    row.map((cell) => (cell === null ? style.dim("NULL") : printable(cell).slice(0, 60))),
  );
  return [
    style.bold("Proof"),
    ...(rows.length > 0 ? [table(rows, ["stage", "table", "column", "rows filled", "else changed"])] : []),
    ...evidence,
    ...(showRows && sample && sampleRows
      ? ["", style.bold(`Rows of ${sample.table}, for you to judge`), table(sampleRows, sample.columns)]
      : []),
  ].join("\n");
}
