import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Job, Report } from "@baton-orchestrator/core";
import { formatPatches, planMove } from "@baton-orchestrator/repos";
import type { Context } from "../context.ts";
import type { Overrides } from "../gates/overrides.ts";
import { removeWorktrees } from "../runs/discard.ts";
import { blankReport, type RunReport } from "../runs/run-folder.ts";
import { type Host, resumeLocked } from "../runs/start.ts";
import { type EarlierWork, readEarlierWork, writeEarlierWork } from "./earlier-work.ts";
import { readJob } from "./read-job.ts";
import { Stop } from "./stop.ts";
import { wholeChangeOf } from "./whole-change.ts";

/** Makes and proves a finished run's change again on today's bases, or goes on with a redo that was cut short. */
export async function redo(
  host: Host,
  context: Context,
  merged: string[],
  overrides: Overrides,
): Promise<RunReport> {
  const { folder } = context;
  const [report, earlier] = [folder.readReport(), readEarlierWork(folder)];
  if (report.status === "done") setAside(context, await readJob(folder), report, merged);
  // One that has not begun to edit takes the newest bases, and with them whatever was merged meanwhile.
  else if (earlier && report.changes.length === 0) writeEarlierWork(folder, { ...earlier, merged });
  return resumeLocked(host, folder, { answers: {}, examples: [], dismissed: {}, sites: [], overrides });
}

/**
 * Turns a finished run into one that has not begun, which `resume` then takes from today's bases.
 * Its work is saved first, and the report changes last, so a kill leaves it either done or ready to redo.
 */
function setAside(context: Context, job: Job, report: Report, merged: string[]): void {
  const { folder, setup, base } = context;
  for (const { repo, branch, base: commit } of report.changes) {
    const plan = planMove(base.folderOf(repo), branch, commit, undefined);
    if ("refusal" in plan)
      throw new Stop({
        message: `The base has moved, so the change must be redone, but ${plan.refusal}`,
        next: "Switch that checkout to another branch, and publish again.",
      });
  }
  removeWorktrees(folder, setup);
  const handoff = join(folder.path, "handoff");
  const [kept] = existsSync(handoff) ? readdirSync(handoff) : [];
  if (kept)
    throw new Stop({
      message: `The base has moved, so the change must be redone, but ${join(handoff, kept)} holds work that the run has not taken.`,
      next: "Commit it to a branch of your own, or delete that folder. Then publish again.",
    });

  const patches = join("earlier", report.changes[0]?.head.slice(0, 12) ?? "");
  mkdirSync(join(folder.path, patches), { recursive: true });
  for (const { repo, base: from, head } of report.changes)
    writeFileSync(
      join(folder.path, patches, `${repo}.patch`),
      formatPatches(base.folderOf(repo), from, head),
    );
  const usage = report.phases.map((phase) => phase.usage ?? null);
  const work = workOf(context, job);
  writeEarlierWork(folder, {
    version: 1,
    patches,
    ...wholeChangeOf(report, readEarlierWork(folder)),
    merged,
    items: job.items,
    usage,
    work,
  });

  const left = readdirSync(folder.path).filter((name) => name === "handoff" || name.startsWith("brief-"));
  for (const name of left) rmSync(join(folder.path, name), { recursive: true });
  // Only `auto` mixes engines, as a run did that was resumed with another.
  const isMixed = work.some(({ engine, edits }) => edits.length > 0 && engine !== setup.engine);
  if (isMixed) folder.writeSetup({ ...folder.readSetup(), engine: "auto" });
  folder.writeReport({
    ...blankReport(report.run, report.request),
    workflow: report.workflow,
    inputs: report.inputs,
  });
}

function workOf({ base }: Context, { work }: Job): EarlierWork["work"] {
  const contents = new Map<string, string | null>();
  const contentOf = (file: string) => {
    const entry = base.entryOf(file);
    return contents.has(file) ? (contents.get(file) ?? null) : entry ? `${entry.mode} ${entry.id}` : null;
  };
  return work.map(({ entry, engine, files, notes }) => {
    const edits = Object.entries(files).map(([file, after]) => ({ file, before: contentOf(file), after }));
    for (const { file, after } of edits) contents.set(file, after);
    return { entry, engine, edits, notes };
  });
}
