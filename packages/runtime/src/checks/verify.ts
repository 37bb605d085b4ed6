import type { Fault, Job, Outcome, Verification } from "@baton-orchestrator/core";
import { splitFile } from "@baton-orchestrator/repos";
import type { Findings } from "@baton-orchestrator/sdk";
import { isSample } from "@baton-orchestrator/sdk/host";
import type { Context } from "../context.ts";
import type { Services } from "../services.ts";
import { unusedWords } from "../unused-words.ts";
import type { Proving } from "./prove.ts";

const changedFilesOf = ({ work }: Job) => [...new Set(work.flatMap(({ files }) => Object.keys(files)))];

/** A Validation phase: the checks of the stages edited so far. */
export async function validate(
  { context, branches, workbench }: Services,
  job: Job,
  knowledge: string[],
): Promise<Outcome> {
  const edited = new Set(changedFilesOf(job).map((file) => context.stageMap.placeOf(file)?.stage));
  const stages = context.config.stages.filter(({ name, checks }) => edited.has(name) && checks.length > 0);
  if (!context.setup.checks) return { kind: "skipped", reason: "--no-checks was given", knowledge: [] };
  if (stages.length === 0)
    return { kind: "skipped", reason: "no stage edited so far has a check", knowledge: [] };
  const { failures } = await workbench.check(stages, branches.headsOf(job));
  const fault = judge(context, job, { failures, final: false, proofPassed: false });
  return fault ? { kind: "faulted", fault, knowledge } : { kind: "done", knowledge };
}

/** The end of a run: every check that the change can reach, and the proof, on the final commits. */
export async function verify({ context, branches, workbench }: Services, job: Job): Promise<Verification> {
  const { config, setup } = context;
  const notes = Object.values(setup.bases).flatMap(({ note }) => note ?? []);
  const { mends } = job.workflow;
  if (changedFilesOf(job).length === 0 && !mends) return { checks: [], confirmed: false, notes };
  const byPrecedentAlone = job.work.every(({ engine }) => engine === "precedent");
  if (byPrecedentAlone) notes.push(...unusedWords(job.remainder));
  const untested = setup.examples.length > 0 ? ["The examples were not checked, since no probe ran."] : [];
  if (!setup.checks)
    return {
      checks: [],
      confirmed: false,
      notes: [...notes, "Nothing was run, because of --no-checks.", ...untested],
    };

  const changed = changedFilesOf(job);
  const firstOrder = Math.min(...changed.map((file) => context.stageMap.placeOf(file)?.order ?? 0));
  const affected = config.stages.filter(
    ({ repo }, order) =>
      mends || order >= firstOrder || changed.some((file) => splitFile(file).repo === repo),
  );
  const heads = branches.headsOf(job);
  const { checks, failures } = await workbench.check(affected, heads, mends);
  if (checks.length === 0) notes.push("No affected stage has a check.");
  const excuses = {
    "failed-on-base": "fails on the base commit too",
    "timed-out": "timed out",
    "ran-nothing": "ran no test",
  };
  for (const { stage, command, outcome } of checks) {
    if (outcome !== "passed" && outcome !== "failed")
      notes.push(`The check "${command}" of stage ${stage} ${excuses[outcome]}.`);
  }

  const probe = job.workflow.expect.length > 0 ? config.probe : undefined;
  const proving = probe && (await (await import("./prove.ts")).prove(context, workbench, job, heads, probe));
  notes.push(...unavailableIn(workbench));
  const all = [
    ...failures,
    ...(proving?.crash ? [{ ...proving.crash, stage: lastEditedStage(context, changed, probe?.repo) }] : []),
  ];
  const fault =
    judge(context, job, { failures: all, final: true, proofPassed: proving?.proof.passed ?? false }) ??
    proving?.fault;
  const whyUnproved = config.probe
    ? `The workflow ${job.workflow.name} has no "expect", so the probe was not run.`
    : "There is no probe, so nothing shows that values arrive.";
  if (!proving)
    return {
      checks,
      confirmed: false,
      notes: [...notes, whyUnproved, ...untested],
      ...(fault && { fault }),
    };

  const { proof } = proving;
  const doubts = proof.passed ? doubtsAbout(context, job, proving) : [];
  if (!probe?.upgrade)
    notes.push("The upgrade of existing data was not tested; the probe has no upgrade command.");
  const unexplained = fault ? [] : proof.problems.map(({ message }) => message);
  return {
    checks,
    proof,
    confirmed: doubts.length === 0,
    notes: [...notes, ...unexplained, ...doubts, ...proof.caveats],
    ...(fault && { fault }),
  };
}

/** Content that the commands went without, which may be why one failed, or passed. */
function unavailableIn({ unavailable: { submodules, lfsFiles } }: Services["workbench"]): string[] {
  const some = ([...paths]: Set<string>) =>
    paths.slice(0, 5).join(", ") + (paths.length > 5 ? ` and ${paths.length - 5} more` : "");
  return [
    submodules.size > 0 &&
      `These submodules were empty for the checks: ${some(submodules)}. Fetch them in your clone with: git submodule update --init --recursive`,
    lfsFiles.size > 0 &&
      `These files were only Git LFS pointers for the checks: ${some(lfsFiles)}. Fetch them in your clone with: git lfs pull`,
  ].filter((note) => note !== false);
}

function lastEditedStage({ stageMap }: Context, changed: string[], repo: string | undefined): string {
  const places = changed.flatMap((file) =>
    splitFile(file).repo === repo ? (stageMap.placeOf(file) ?? []) : [],
  );
  return places.findLast(({ role }) => role !== "tests" && role !== "docs")?.stage ?? "probe";
}

/** The workflow's judging subagent reads the failures. At the end, one that it passes over still counts. */
function judge(context: Context, job: Job, findings: Omit<Findings, "changedFiles">): Fault | undefined {
  const [first] = findings.failures;
  if (!first) return undefined;
  const referee = context.partsIn(job).find(({ definition }) => definition.judge)?.definition;
  const diagnosis = referee?.judge?.(
    { ...findings, changedFiles: changedFilesOf(job) },
    context.taskOf(job, referee),
  );
  if (diagnosis || !findings.final) return diagnosis;
  const role = context.stages.find(({ name }) => name === first.stage)?.roles[0] ?? "";
  return {
    stage: first.stage,
    role,
    message: `The check "${first.command}" of stage ${first.stage} failed.\n${first.output}`,
  };
}

/** Why a filled column may still be wrong. */
function doubtsAbout({ stageMap }: Context, { work }: Job, { proof, claims, doubt }: Proving): string[] {
  if (doubt) return [`${doubt} If the probe reads that sample, name it under probe.inputs.`];
  if (proof.doubts.length > 0) return proof.doubts;
  const invented = work.some(
    ({ engine, files }) =>
      engine !== "handoff" && Object.keys(files).some((file) => stageMap.isInput(file) || isSample(file)),
  );
  if (invented) return ["The sample values are invented; the real source was not seen."];

  const holdsLogic = (file: string) =>
    /^(population|transform|events)$/.test(stageMap.placeOf(file)?.role ?? "");
  if (!work.some(({ engine, files }) => engine !== "precedent" && Object.keys(files).some(holdsLogic)))
    return [];
  // The other kinds are compared with the base's own values.
  const computed = claims.filter(({ kind }) => /^(column-added|column-changed|nulls-filled)$/.test(kind));
  return computed.flatMap(({ field }) => {
    const examples = proof.examples.filter(({ text }) => computed.length === 1 || text.includes(`${field}=`));
    const results = new Set(examples.flatMap(({ found }) => found));
    const compared = proof.comparedWithSource.some((each) => each.field === field && each.rows > 0);
    return results.size >= 2 || compared
      ? []
      : `The code for ${field} is new. Two --example flags with different results would confirm its values.`;
  });
}
