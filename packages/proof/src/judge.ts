import { countFilled, countRows, isExcerpt } from "./cells.ts";
import { checkExample } from "./checks/check-example.ts";
import { checkPlaceholders } from "./checks/check-placeholders.ts";
import type { Trace } from "./checks/trace.ts";
import type { Changes } from "./compare/describe-changes.ts";
import { type Profile, profile } from "./compare/match-rows.ts";
import { OLD_ROWS_STAY_NULL } from "./kinds/column-added.ts";
import { rules } from "./kinds/index.ts";
import type { Stake, Trial } from "./kinds/rule.ts";
import { stakesOf, type TieOf } from "./kinds/stakes.ts";
import { findColumn, isClaimed } from "./names.ts";
import type { Example } from "./parse-example.ts";
import { pickSample } from "./pick-sample.ts";
import { show } from "./show.ts";
import type { Carrier, Claim, Proof, Table, TablePair } from "./types.ts";

export interface Case {
  claims: Claim[];
  examples: Example[];
  /** How one table is built from another, if it is. */
  tieOf?: TieOf;
  /** The change ran on a copy of the base's output. Old rows may then lack a new value. */
  upgrade?: boolean;
}

/** Writes into `proof` every difference that no claim allows, and every claimed one that is not there. */
export async function judge(
  pairs: TablePair[],
  changes: Map<string, Changes>,
  given: Case,
  proof: Proof,
): Promise<void> {
  const { claims, examples, tieOf, upgrade = false } = given;
  const profiles = new Map<Table, Profile>();
  const profileOf = (table: Table) => {
    const known = profiles.get(table) ?? profile(table, (column) => isClaimed(column, claims));
    profiles.set(table, known);
    return known;
  };

  const trials = claims.map((claim): Trial => {
    const stakes = stakesOf(claim, rules[claim.kind], pairs, tieOf);
    const { field } = claim;
    const carriers = stakes.flatMap((stake) => carrierOf(stake, holdersOf(stake)) ?? []);
    const trace =
      field === undefined ? undefined : { claim: { ...claim, field }, carriers, profileOf, links: [] };
    const report: Trial["report"] = (table, kind, message) => {
      // An upgrade need not load anything new.
      if (!upgrade || kind !== "empty" || !claim.kind.endsWith("-added"))
        proof.problems.push({ kind, ...(table && { table }), ...(field && { field }), message });
      else if (claim.kind === "column-added") proof.caveats.push(OLD_ROWS_STAY_NULL);
    };
    return { claim, claims, stakes, trace, upgrade, proof, report };
  });

  for (const [table, { sentences }] of changes)
    for (const sentence of sentences)
      proof.problems.push({ kind: "changed", table, message: `Table ${show(table)}: ${sentence}` });
  checkPlaceholders(pairs, proof);

  const required = trials.filter(({ claim }) => !claim.optional);
  for (const trial of required) await tryClaim(trial, (name) => changes.get(name)?.sentences ?? []);
  const place = (name: string) => pairs.findIndex((pair) => pair.name === name);
  proof.tables.sort((a, b) => place(a.table) - place(b.table));

  const traces = required.flatMap(({ trace }) => trace ?? []);
  /** Where no claim is about a field, an example names its own. */
  const tracesFor = ({ field }: Example): Trace[] =>
    required.slice(0, field === undefined ? 0 : 1).map(({ claim, stakes }) => {
      const named = (table?: Table) =>
        table?.columns.filter((_, index) => index === findColumn(table, field)) ?? [];
      const carriers = stakes.flatMap(
        (stake) => (stake.tie === "rows" && carrierOf(stake, named(stake.after))) || [],
      );
      return { claim: { ...claim, field: field ?? "" }, carriers, profileOf, links: [] };
    });
  proof.examples = examples.map((example) =>
    checkExample(example, traces.length > 0 ? traces : tracesFor(example), proof),
  );
  const followed = traces.filter(
    ({ claim }) => examples.length > 0 || /^column-(added|changed)$/.test(claim.kind),
  );
  const sampled = followed.flatMap(({ carriers }) => carriers.filter(({ table }) => isExcerpt(table)));
  if (sampled.length > 0)
    proof.caveats.push(
      `Every row was compared with the base. The field's own values were checked in a sample of ${[...new Set(sampled.map(({ table }) => show(table.name)))].join(", ")}.`,
    );
  const sample = pickSample(
    pairs.map((pair) => pair.after),
    traces.flatMap((trace) => trace.carriers),
  );
  if (sample) proof.sample = sample;
}

async function tryClaim(trial: Trial, changesOf: (table: string) => string[]): Promise<void> {
  const { claim, stakes, proof } = trial;
  const rule = rules[claim.kind];
  const earlier = proof.problems.length;
  const sightings = stakes.map((stake) => ({ stake, seen: rule.inspect(stake, trial) }));
  const rows = sightings.flatMap(({ stake, seen }) => {
    const { name, after, expected } = stake;
    const [holder] = holdersOf(stake);
    const otherChanges = changesOf(name);
    if (seen === undefined && otherChanges.length === 0) return [];
    const filled = after && holder !== undefined ? countFilled(after, after.columns.indexOf(holder)) : 0;
    const { kind, field = "" } = claim;
    const state = { present: holder !== undefined, rows: countRows(after), filled, otherChanges };
    return [{ table: name, kind, field, expected, seen: seen ?? "", held: true, ...state }];
  });
  proof.tables.push(...rows);
  await rule.conclude?.(trial);

  const problems = proof.problems.slice(earlier);
  for (const row of rows) row.held = !problems.some(({ table }) => table === row.table);
  const isSeen = sightings.some(
    ({ stake, seen }) => seen && countRows(stake.before) + countRows(stake.after) > 0,
  );
  const mayBeIdle =
    claim.isPartlyMerged || (trial.upgrade && claim.kind === "table-added" && stakes.some(({ tie }) => tie));
  if (!isSeen && !mayBeIdle && problems.length === 0) trial.report(undefined, "missing", rule.unseen(claim));
}

const holdersOf = (stake: Stake) =>
  rules[stake.claim.kind].holders?.(stake) ??
  stake.columns.filter((column) => stake.after?.columns.includes(column));

function carrierOf({ after, expected, rank }: Stake, holders: string[]): Carrier | undefined {
  const columns = holders.map((column) => after?.columns.indexOf(column) ?? -1);
  const [column] = columns;
  if (!after || column === undefined || countFilled(after, column) === 0) return undefined;
  return { table: after, expected, rank, column, columns };
}
