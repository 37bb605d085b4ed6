import { readEarlierWork } from "../publish/earlier-work.ts";
import { readPublication } from "../publish/publication.ts";
import { tokensOf, wholeChangeOf } from "../publish/whole-change.ts";
import type { RunFolder, RunReport } from "../runs/run-folder.ts";
import type { Sought } from "./match-content.ts";
import type { Fate, Verdict } from "./verdict.ts";

/** A run's work in one repository, as Baton last offered it. */
export interface Part extends Sought {
  repo: string;
  branch: string;
  /** A push that may have arrived without Baton's hearing of it. */
  pushing?: { base: string; head: string };
  isPushed: boolean;
  number?: number;
  /** The verdict's own entry, which is filled in as more is found out. */
  fate: Fate;
  of: Case;
}

/** A run that made a change, and what is known of it so far. */
export interface Case {
  folder: RunFolder;
  report: RunReport;
  verdict: Verdict;
  parts: Part[];
}

/** Undefined for a run that has written no branch, or is still writing. */
export function openCase(folder: RunFolder, kept: Verdict | undefined): Case | undefined {
  const report = folder.readReport();
  const before = readEarlierWork(folder);
  if (!before && (report.changes.length === 0 || report.status === "running")) return undefined;
  const { run, request, startedAt } = folder.readSetup();
  const { changes, phases } = wholeChangeOf(report, before);
  const isDone = report.status === "done";
  const usages = before && !isDone ? before.usage : [report.usage];
  const published = readPublication(folder)?.repos ?? {};
  const workflow = report.workflow ?? "";
  const verdict: Verdict = {
    version: 1,
    run,
    request,
    workflow,
    startedAt,
    tokens: usages.reduce((sum, usage) => sum + tokensOf(usage), 0),
    phases,
    unfinished: !isDone && !before && Object.keys(published).length === 0,
    repos: {},
  };
  const opened: Case = { folder, report, verdict, parts: [] };

  // A pull request that a redo has made needless is no part of the change, so closing it counts for nothing.
  const needed = Object.keys(published).filter((repo) => !before || before.merged.includes(repo));
  for (const repo of new Set([...changes.map(({ repo }) => repo), ...needed])) {
    const [change, entry] = [changes.find((each) => each.repo === repo), published[repo]];
    const { base, head, branch } = { ...change, ...(entry?.head && entry) };
    if (!base || !head || !branch) continue;
    const isPushed = entry?.head !== undefined;
    const earlier = kept?.repos[repo];
    const fate: Fate =
      earlier && (earlier.head === head || earlier.state === "merged") && earlier.state !== "unpublished"
        ? structuredClone(earlier)
        : { head, state: isPushed ? "unknown" : "unpublished", url: entry?.pullRequest?.url, edits: [] };
    verdict.repos[repo] = fate;
    const { pushing, pullRequest } = entry ?? {};
    const files = change?.files ?? [];
    opened.parts.push({
      run,
      startedAt,
      repo,
      branch,
      base,
      head,
      files,
      pushing,
      isPushed,
      number: pullRequest?.number,
      fate,
      of: opened,
    });
  }
  return opened.parts.length > 0 ? opened : undefined;
}
