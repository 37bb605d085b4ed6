import { cellsOf, isFilled } from "../cells.ts";
import { findColumn, isNamed, namesOf } from "../names.ts";
import { show, showRowCount } from "../show.ts";
import type { Carrier, FieldClaim, Findings, Table, TablePair } from "../types.ts";

const countFilled = (table: Table, column: number) => cellsOf(table, column).filter(isFilled).length;

/** Checks that one table has the field, filled, if it should. */
export function checkPresence(pair: TablePair, rank: number, claim: FieldClaim, findings: Findings) {
  const { name, shape, before, after } = pair;
  const expected = shape !== undefined && claim.expectedIn(shape);
  if (!after) return { expected, present: false, rows: 0, filled: 0 };

  const holding = (wanted: string) => [
    findColumn(after, wanted),
    ...after.columns.map((column, index) => (isNamed(column, wanted) ? index : -1)),
  ];
  const columns = [...new Set(namesOf(claim).flatMap(holding))].filter((index) => index >= 0);
  const [column] = columns;
  const rows = after.rows.length;
  const report = (kind: "missing" | "empty", message: string) =>
    findings.problems.push({ kind, table: name, field: claim.field, message });

  if (column === undefined) {
    const like = claim.precedent ? `, where it carries ${show(claim.precedent)}` : "";
    if (expected)
      report(
        "missing",
        `Table ${show(name)} has no column ${show(claim.field)}. Look at the stage that writes it${like}.`,
      );
    return { expected, present: false, rows, filled: 0 };
  }

  const gainedValues = (index: number) => {
    const old = before?.columns.indexOf(after.columns[index] ?? "") ?? -1;
    return !before || old < 0 || countFilled(after, index) > countFilled(before, old);
  };
  for (const index of columns.filter((index) => countFilled(after, index) === 0)) {
    const subject = `Column ${show(after.columns[index])} of ${show(name)}`;
    if (expected && rows === 0)
      report(
        "empty",
        `${subject} has no values, as the table has no rows. Add a sample row that reaches it.`,
      );
    else if (expected)
      report(
        "empty",
        `${subject} is empty in all of its ${showRowCount(rows)}. Look at the stage that fills it, and whether the sample input has a value.`,
      );
    else if (gainedValues(index))
      findings.caveats.push(`${subject} is empty. The field was not expected there.`);
  }

  // An untouched column of another entity may share the name, as `customers.status` does with `orders.status`.
  const filled = countFilled(after, column);
  const carries = filled > 0 && (expected || columns.some(gainedValues));
  const carrier: Carrier | undefined = carries
    ? { table: after, expected, rank, column, columns }
    : undefined;
  return { expected, present: true, rows, filled, carrier };
}
