import { compareField, type Side, showColumn } from "../compare/compare-field.ts";
import { findColumn, fold, lastName } from "../names.ts";
import { show } from "../show.ts";
import type { Carrier, Findings } from "../types.ts";
import type { Trace } from "./trace.ts";

/** Checks that a row has the same value in every table that it passes through. */
export function checkAgreement(trace: Trace, findings: Findings): void {
  const { claim, carriers, links } = trace;
  for (const [index, to] of carriers.entries()) {
    const failed = new Set<number>();
    // Nearest first, so that a problem names the stage where the value went wrong.
    for (const [distance, from] of carriers.slice(0, index).reverse().entries()) {
      for (const column of to.columns.filter((column) => !failed.has(column))) {
        const namesake = from.columns.find((other) => nameOf(from, other) === nameOf(to, column));
        if (namesake === undefined && column !== to.column) continue;
        const comparison = compareField(
          sideOf(trace, from, namesake ?? from.column),
          sideOf(trace, to, column),
          {
            type: claim.type,
            unordered: from.rank === to.rank,
            renamed: namesake === undefined,
          },
        );
        if (!comparison) continue;
        links.push({ from: from.table, to: to.table, pairs: comparison.pairs });
        if (comparison.mismatch) {
          failed.add(column);
          findings.problems.push({
            kind: "changed",
            table: to.table.name,
            field: claim.field,
            message: `Column ${comparison.mismatch} Look between the two for a cast, or for UNION branches or an insert with columns in another order.`,
          });
        } else if (comparison.excuses.length > 0 && distance === 0) {
          findings.caveats.push(
            `Column ${showColumn(to.table, column)} differs from ${show(from.table.name)}: ${comparison.excuses.slice(0, 3).join("; ")}.`,
          );
        }
      }
    }
  }
}

const nameOf = ({ table }: Carrier, column: number) => fold(lastName(table.columns[column] ?? ""));

/** The precedent of `receipt_coupon_code` is `receipt_currency`. */
export function sideOf({ claim, profileOf }: Trace, carrier: Carrier, column = carrier.column): Side {
  const { table } = carrier;
  const twin = claim.precedent && nameOf(carrier, column).replace(fold(claim.field), fold(claim.precedent));
  const found = [findColumn(table, twin), findColumn(table, claim.precedent)];
  return {
    profile: profileOf(table),
    column,
    precedent: found.find((index) => index >= 0 && index !== column) ?? -1,
  };
}
