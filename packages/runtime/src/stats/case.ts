import { readPublication } from "../publish/publication.ts";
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

const tokensOf = (usage?: RunReport["usage"]) => (usage ? usage.inputTokens + usage.outputTokens : 0);

/** Undefined for a run that has written no branch, or is still writing. */
export function openCase(folder: RunFolder, kept: Verdict | undefined): Case | undefined {
  const report = folder.readReport();
  if (report.changes.length === 0 || report.status === "running") return undefined;
  const { run, request, startedAt } = folder.readSetup();
  const phases = report.phases
    .filter(({ status }) => status !== "skipped" && status !== "pending")
    .map(({ subagent, engine, usage }) => ({ subagent, engine, tokens: tokensOf(usage) }));
  const published = readPublication(folder)?.repos ?? {};
  const workflow = report.workflow ?? "";
  const verdict: Verdict = {
    version: 1,
    run,
    request,
    workflow,
    startedAt,
    tokens: tokensOf(report.usage),
    phases,
    unfinished: report.status !== "done" && Object.keys(published).length === 0,
    repos: {},
  };
  const opened: Case = { folder, report, verdict, parts: [] };

  // A redo drops from the report the parts that have already merged.
  for (const repo of new Set([...report.changes.map(({ repo }) => repo), ...Object.keys(published)])) {
    const [change, entry] = [report.changes.find((each) => each.repo === repo), published[repo]];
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
  return opened;
}
