import { cpSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Fault, Job } from "@baton-orchestrator/core";
import type { Place } from "@baton-orchestrator/precedent";
import { type Proof, parseExample, proveColumnsAdded } from "@baton-orchestrator/proof";
import { type Config, redact } from "@baton-orchestrator/repos";
import type { Findings } from "@baton-orchestrator/sdk";
import type { Context } from "../context.ts";
import { type Claim, claimsOf } from "./claims.ts";
import type { Side, Workbench } from "./workbench.ts";

/** The proof as the report holds it. */
export interface ReportedProof extends Omit<Proof, "tables"> {
  tables: (Proof["tables"][number] & { stage: string })[];
  upgrade: "passed" | "failed" | "not-tested";
}

export interface Proving {
  proof: ReportedProof;
  claims: Claim[];
  /** The probe's command failed on the change. */
  crash?: Findings["failures"][number];
  fault?: Fault;
  /** How the values differ from a sample that the probe may have read. */
  doubt?: string;
}

const unproved = (message: string): ReportedProof => ({
  passed: false,
  tables: [],
  problems: [{ kind: "no-output", message }],
  caveats: [],
  examples: [],
  comparedWithSource: [],
  upgrade: "not-tested",
});

/** Runs the probe on the base and on the change, and compares what they leave. */
export async function prove(
  context: Context,
  workbench: Workbench,
  job: Job,
  heads: ReadonlyMap<string, string>,
  probe: NonNullable<Config["probe"]>,
): Promise<Proving> {
  const runInto = async (name: string, side: Side, command: string, copyOf?: string) => {
    const folder = join(context.folder.path, "output", name);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    if (copyOf) cpSync(copyOf, folder, { recursive: true });
    await workbench.checkOut(side, side === "head" ? heads : undefined);
    const { exitCode, output } = await workbench.run(side, {
      ...probe,
      stage: copyOf ? "upgrade" : "probe",
      command,
      env: { BATON_OUT: folder },
    });
    return {
      folder,
      failure: exitCode === 0 ? undefined : { stage: "probe", command: redact(command), output },
    };
  };

  const before = await runInto("before", "base", probe.run);
  if (before.failure)
    return {
      claims: [],
      proof: unproved(`The probe fails on the base too, so it proves nothing.\n${before.failure.output}`),
    };
  const after = await runInto("after", "head", probe.run);
  if (after.failure)
    return { claims: [], proof: unproved("The probe failed on the change."), crash: after.failure };

  const { claims, placeOf, orderOf } = await claimsOf(context, job, workbench.folderOf("head", ""));
  const examples = context.setup.examples.map((text) =>
    parseExample(
      text,
      claims.map(({ field }) => field),
    ),
  );
  const beforeAgain = async () => (await runInto("before-again", "base", probe.run)).folder;
  const comparison = {
    before: before.folder,
    after: after.folder,
    beforeAgain,
    fields: claims,
    examples,
    order: ({ name }: { name: string }) => orderOf(name),
  };
  const found = await proveColumnsAdded(comparison);
  // One field of two entities makes two claims, and each lists every table.
  const distinct = found.tables.filter((row) => {
    const same = found.tables.filter(({ table, field }) => table === row.table && field === row.field);
    return row === (same.find(({ expected }) => expected) ?? same[0]);
  });
  const tables = distinct.map((row) => ({ stage: placeOf(row.table)?.stage ?? "", ...row }));
  // Samples that the config does not name may not be what the probe read, so they only cast doubt.
  const doubtful = probe.inputs.length > 0 ? [] : found.problems.filter(({ kind }) => kind === "source");
  const certain = found.problems.filter((problem) => !doubtful.includes(problem));
  const proof: ReportedProof = {
    ...found,
    ...(doubtful.length > 0 && { passed: certain.length === 0, problems: certain, comparedWithSource: [] }),
    tables,
    upgrade: "not-tested",
  };

  if (proof.passed && probe.upgrade) {
    const upgraded = await runInto("upgraded", "head", probe.upgrade, before.folder);
    if (upgraded.failure)
      return { claims, proof: { ...proof, passed: false, upgrade: "failed" }, crash: upgraded.failure };
    const fields = claims.map(({ source, planted, ...claim }) => claim);
    const compareWith = (folder: string) =>
      proveColumnsAdded({ ...comparison, before: folder, after: upgraded.folder, fields, examples: [] });
    let { problems } = await compareWith(before.folder);
    // An upgrade may load its rows a second time. Then the fair comparison is the base's own upgrade.
    if (problems.some(({ kind }) => kind === "changed"))
      ({ problems } = await compareWith(
        (await runInto("upgraded-base", "base", probe.upgrade, before.folder)).folder,
      ));

    // Rows from before the change have no value for the field, and that is no fault.
    const faults = problems.filter(
      ({ kind, field }) => kind === "missing" || kind === "no-output" || (kind === "changed" && !field),
    );
    if (problems.length > faults.length)
      proof.caveats.push(
        "After an upgrade, rows that were already there keep NULL until they are backfilled.",
      );
    proof.problems = faults.map((problem) => ({
      ...problem,
      message: `After the upgrade: ${problem.message}`,
    }));
    proof.passed = faults.length === 0;
    proof.upgrade = proof.passed ? "passed" : "failed";
  }
  return proof.passed
    ? { claims, proof, ...(doubtful[0] && { doubt: doubtful[0].message }) }
    : { claims, proof, fault: faultOf(context, proof, claims, placeOf, orderOf) };
}

/** The earliest table that is wrong shows the stage at fault; every later one only inherits it. */
function faultOf(
  context: Context,
  { problems, tables, examples }: ReportedProof,
  claims: Claim[],
  placeOf: (table: string) => Place | undefined,
  orderOf: (table: string) => number,
): Fault {
  const [first] = problems.toSorted(
    (a, b) =>
      (a.table ? orderOf(a.table) : Number.MAX_VALUE) - (b.table ? orderOf(b.table) : Number.MAX_VALUE),
  );
  const message = `The proof failed. ${[first, ...problems.filter((each) => each !== first)]
    .slice(0, 5)
    .map((each) => each?.message)
    .join("\n")}`;
  const neverFilled = !tables.some(({ field, filled }) => field === first?.field && filled > 0);

  const unsampled = claims.find(({ field, lacksSample }) => field === first?.field && lacksSample);
  if (first?.kind === "empty" && neverFilled && unsampled) {
    const need = `The probe has no sample of ${unsampled.field}, so it cannot show that the value arrives. Add it to the sample data that the probe reads, in the same rows as ${unsampled.precedent}: an ordinary value, a null and an awkward one. To have Baton plant values in later runs, name those files under probe.inputs.`;
    return { stage: "probe", role: "tests", message: need, needsPerson: true };
  }

  if (
    !neverFilled &&
    problems.every(({ kind }) => kind === "example") &&
    examples.every(({ held, rows }) => held || rows === 0)
  ) {
    const next = `Give one that picks a row: baton resume ${context.setup.run} --example "COLUMN=VALUE -> EXPECTED"`;
    return { stage: "probe", role: "", message, next };
  }

  const aboutValue =
    first?.kind === "example" || first?.kind === "source" || (first?.kind === "empty" && neverFilled);
  const origin = context.stages.find(({ roles }) => roles.includes("population"));
  const place = first?.table ? placeOf(first.table) : undefined;
  // A table that has the column and no value was not given one by its loader.
  if (origin && (aboutValue || !place || (first?.kind === "empty" && place.role === "storage")))
    return { stage: origin.name, role: "population", message };
  return { stage: place?.stage ?? "probe", role: place?.role ?? "transform", message };
}
