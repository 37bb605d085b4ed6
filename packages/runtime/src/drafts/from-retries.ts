import { tryGit } from "@baton-orchestrator/repos";
import type { StoredEvent } from "../runs/run-folder.ts";
import type { Case } from "../stats/case.ts";
import { changesOf } from "../stats/find-edits.ts";
import { stateOf } from "../stats/verdict.ts";
import { draftIdOf, wasDrafted } from "./draft.ts";
import type { Correction, Drafter } from "./drafter.ts";

/** A subagent that failed and then succeeded. */
interface Retry {
  subagent: string;
  /** What went wrong, in Baton's words. A diagnosis is never quoted, since it may show rows. */
  failure: string;
  /** The engine of the attempt that worked, and the files that it wrote. */
  engine: string;
  files: string[];
}

/** A quick look, which spares reading the events of most runs. */
export function mayHaveRetries({ report, verdict }: Case): boolean {
  const hasWorked = report.status === "done" && stateOf(verdict) !== "closed";
  return hasWorked && report.phases.some(({ attempts, engine }) => attempts > 1 && engine !== "precedent");
}

export function draftFromRetries(drafter: Drafter): void {
  const { run, sites } = drafter.case.report;
  const listed = new Set(
    sites.flatMap(({ repo, path, action }) => (action === "review" ? [] : `${repo}/${path}`)),
  );
  for (const retry of findRetries(drafter.events)) {
    const { subagent, failure, engine } = retry;
    const id = draftIdOf(run, subagent);
    if (wasDrafted(drafter.root, id)) continue;
    const corrections = correctionsOf(drafter, retry);
    const evidence = `In ${run} (${drafter.subject()}), an attempt by ${subagent} ${failure}, and the ${engine} engine then put it right.`;
    for (const each of corrections)
      if (!listed.has(each.file) && drafter.concernsRequest(each) && drafter.canPin(each))
        drafter.draftRule("pin", each.file, evidence);
    if (corrections.length > 0)
      drafter.draftNote(id, subagent, `What worked for ${subagent} on a retry`, corrections, evidence);
  }
}

/** The files of a retry's commits, but for those that a reviewer went on to edit. */
function correctionsOf(drafter: Drafter, { subagent, engine, files }: Retry): Correction[] {
  const search = [
    "rev-list",
    "-1",
    "--all-match",
    `--grep=: ${subagent}$`,
    `--grep=^Baton-Engine: ${engine}$`,
  ];
  return drafter.case.parts.flatMap(({ repo, base, head, fate }) => {
    if (!drafter.config.repos[repo] || !files.some((file) => file.startsWith(`${repo}/`))) return [];
    const folder = drafter.folderOf(repo);
    const commit = tryGit(folder, [...search, `${base}..${head}`]);
    if (!commit) return [];
    return [...changesOf(folder, { base: `${commit}^`, head: commit })]
      .filter(([path]) => !fate.edits.some((edit) => edit.path === path))
      .flatMap(([path, entries]) => drafter.correctionOf(repo, { path, ...entries }) ?? []);
  });
}

/** Handing on what the precedent cannot write is the usual course, and no retry. */
function findRetries(events: readonly StoredEvent[]): Retry[] {
  const failures = new Map<string, string>();
  const retries = new Map<string, Retry>();
  let failedStage: string | undefined;
  for (const event of events) {
    if (event.type === "command.finished" && !event.passed) failedStage = event.stage;
    if (event.type === "subagent.blamed") {
      failures.set(
        event.subagent,
        failedStage ? `failed a command of the stage ${failedStage}` : "failed the proof",
      );
      retries.delete(event.subagent);
      failedStage = undefined;
    }
    if (event.type !== "subagent.finished") continue;
    const { subagent, engine, status } = event.result;
    const failure = failures.get(subagent);
    if (status === "done" && failure && event.files.length > 0)
      retries.set(subagent, { subagent, failure, engine, files: event.files });
    if (status === "pending" && engine !== "precedent" && !failure)
      failures.set(subagent, "was refused or left unfinished");
  }
  return [...retries.values()];
}
