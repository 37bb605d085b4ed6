import { compareField, type Side, showColumn } from "../compare/compare-field.ts";
import { profile } from "../compare/match-rows.ts";
import { findColumn, isNamed } from "../names.ts";
import { readSample } from "../read/read-sample.ts";
import { reasonOf, show } from "../show.ts";
import type { FieldClaim, Findings } from "../types.ts";
import { sideOf } from "./check-agreement.ts";
import type { Trace } from "./trace.ts";

/** Reads the sample inputs that hold a field's raw value. */
export async function readSources(
  { field, source, precedent }: FieldClaim,
  findings: Findings,
): Promise<Side[]> {
  if (!source) return [];
  const isRaw = (column: string) => isNamed(column, source.column);
  const sides: Side[] = [];
  for (const file of new Set(source.files)) {
    try {
      const table = await readSample(file, isRaw);
      const column = findColumn(table, source.column);
      if (column < 0) continue;
      sides.push({
        profile: profile(table, isRaw),
        column,
        precedent: findColumn(table, source.precedentColumn ?? precedent),
      });
    } catch (error) {
      findings.problems.push({ kind: "no-output", field, message: `${reasonOf(error)}.` });
    }
  }
  if (sides.length === 0) {
    findings.caveats.push(
      `No sample input has ${show(source.column)}, so ${show(field)} was not compared with its source.`,
    );
  }
  return sides;
}

/** Compares every carrier with the sample inputs. Gives the number of sample rows that this covered. */
export function checkSource(trace: Trace, sources: Side[], findings: Findings): number {
  const { field, type } = trace.claim;
  let covered = 0;
  for (const source of sources) {
    const sample = source.profile.table;
    const rows = new Set<number>();
    const told = new Set<string>();
    for (const carrier of trace.carriers) {
      const comparison = compareField(source, sideOf(trace, carrier), { type });
      if (!comparison) continue;
      trace.links.push({ from: sample, to: carrier.table, pairs: comparison.pairs });
      for (const [row] of comparison.pairs) rows.add(row);
      if (comparison.mismatch) {
        const message = `Column ${comparison.mismatch} Look at the code that reads it from the source, and at each cast on the way.`;
        findings.problems.push({ kind: "source", table: carrier.table.name, field, message });
      }
      // Later tables inherit a difference, so it is told where it first shows.
      const news = comparison.excuses.filter((excuse) => !told.has(excuse));
      for (const excuse of news) told.add(excuse);
      if (news.length > 0) {
        findings.caveats.push(
          `Column ${showColumn(carrier.table, carrier.column)} differs from the sample ${show(sample.name)}: ${news.slice(0, 3).join("; ")}.`,
        );
      }
    }
    if (rows.size === 0 && trace.carriers.length > 0) {
      findings.caveats.push(
        `The sample ${show(sample.name)} shares no key with a table that holds ${show(field)}, so their rows were not compared.`,
      );
    }
    covered += rows.size;
  }
  return covered;
}
