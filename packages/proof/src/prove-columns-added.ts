import { checkAgreement } from "./checks/check-agreement.ts";
import { checkExample } from "./checks/check-example.ts";
import { checkPlanted } from "./checks/check-planted.ts";
import { checkPresence } from "./checks/check-presence.ts";
import { checkSource, readSources } from "./checks/check-source.ts";
import { checkUnchanged } from "./checks/check-unchanged.ts";
import type { Trace } from "./checks/trace.ts";
import { type Profile, profile } from "./compare/match-rows.ts";
import { pairTables } from "./compare/pair-tables.ts";
import { isClaimed } from "./names.ts";
import type { Example } from "./parse-example.ts";
import { pickSample } from "./pick-sample.ts";
import { readOutput } from "./read/read-output.ts";
import { show } from "./show.ts";
import type { FieldClaim, Proof, Table, TableShape } from "./types.ts";

/** Compares the folders that a probe left before and after a change that claims to add `fields`. */
export async function proveColumnsAdded(options: {
  before: string;
  after: string;
  /** Reruns the base and gives its folder. Called at most once, and only when other values differ. */
  beforeAgain?: () => Promise<string>;
  fields: FieldClaim[];
  examples: Example[];
  /** A table's place in the pipeline; lower is earlier. */
  order?: (table: TableShape) => number;
}): Promise<Proof> {
  const { fields, beforeAgain } = options;
  const proof: Proof = {
    passed: false,
    tables: [],
    problems: [],
    caveats: [],
    examples: [],
    comparedWithSource: [],
  };

  const before = await readOutput(options.before, "the base's");
  const after = await readOutput(options.after, "the change's");
  const failures = [...before.failures, ...after.failures];
  if (failures.length === 0 && after.tables.length === 0) {
    failures.push(
      "The probe left no table. It must write CSV, JSON Lines, Parquet, SQLite or DuckDB files into the folder in BATON_OUT.",
    );
  }
  // Comparing the rest would report every unread table as lost or new.
  if (failures.length > 0) {
    const examples = options.examples.map(({ text }) => ({ text, rows: 0, held: false, found: [] }));
    return { ...proof, examples, problems: failures.map((message) => ({ kind: "no-output", message })) };
  }

  const { pairs: unsorted, align } = pairTables(before, after, fields);
  const pairs = unsorted
    .map((pair) => {
      const shape = pair.shape ?? { name: pair.name, columns: pair.after?.columns ?? [] };
      return { ...pair, rank: options.order?.(shape) ?? 0 };
    })
    .sort((a, b) => a.rank - b.rank);

  const profiles = new Map<Table, Profile>();
  const profileOf = (table: Table) => {
    const known = profiles.get(table) ?? profile(table, (column) => isClaimed(column, fields));
    profiles.set(table, known);
    return known;
  };
  const traces = fields.map((claim): Trace => ({ claim, carriers: [], profileOf, links: [] }));

  const rerun =
    beforeAgain &&
    (async () => {
      const output = await readOutput(await beforeAgain(), "the base's second");
      proof.caveats.push(...output.failures);
      return align(output);
    });
  const changes = await checkUnchanged(pairs, fields, rerun, proof);

  for (const pair of pairs) {
    const otherChanges = changes.get(pair.name)?.sentences ?? [];
    for (const { claim, carriers } of traces) {
      const { carrier, ...state } = checkPresence(pair, pair.rank, claim, proof);
      if (carrier) carriers.push(carrier);
      if (state.expected || state.present || otherChanges.length > 0) {
        proof.tables.push({ table: pair.name, field: claim.field, ...state, otherChanges });
      }
    }
  }

  for (const trace of traces) await checkValues(trace, proof);
  proof.examples = options.examples.map((example) => checkExample(example, traces, proof));
  const sample = pickSample(
    pairs.map((pair) => pair.after),
    traces.flatMap((trace) => trace.carriers),
  );
  return { ...proof, passed: proof.problems.length === 0, ...(sample && { sample }) };
}

async function checkValues(trace: Trace, proof: Proof): Promise<void> {
  const { claim, carriers, links } = trace;
  const { field } = claim;
  if (carriers.length === 0 && !proof.problems.some((problem) => problem.field === field)) {
    const isEmpty = proof.tables.some(
      (table) => table.field === field && table.present && table.filled === 0,
    );
    proof.problems.push({
      kind: isEmpty ? "empty" : "missing",
      field,
      message: `No table of the probe's output gained a value for ${show(field)}. Look at whether the probe runs the stages that changed.`,
    });
  }

  const sources = await readSources(claim, proof);
  if (claim.source) proof.comparedWithSource.push({ field, rows: checkSource(trace, sources, proof) });
  checkAgreement(trace, proof);
  checkPlanted(trace, sources, proof);

  const alone = carriers.filter(({ table }) => !links.some(({ from, to }) => from === table || to === table));
  if (carriers.length > 1 && alone.length > 0) {
    const names = alone.map(({ table }) => show(table.name)).join(", ");
    proof.caveats.push(
      `${show(field)} was not compared row by row in ${names}: no key is shared with another table that holds it.`,
    );
  }
}
