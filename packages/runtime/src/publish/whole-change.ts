import type { Report } from "@baton-orchestrator/core";
import type { EarlierWork } from "./earlier-work.ts";

type WholeChange = Pick<EarlierWork, "changes" | "phases">;

export const tokensOf = (usage?: Report["usage"] | null): number =>
  usage ? usage.inputTokens + usage.outputTokens : 0;

/**
 * All that a run has offered, and who wrote it. The report of a redo leaves out the parts that had merged, and
 * until it is done describes work that nobody has been given.
 */
export function wholeChangeOf(report: Report, earlier: EarlierWork | undefined): WholeChange {
  const phases = report.phases
    .filter(({ status }) => status !== "skipped" && status !== "pending")
    .map(({ subagent, engine, usage }) => ({ subagent, engine, tokens: tokensOf(usage) }));
  if (earlier && report.status !== "done") return earlier;
  if (!earlier?.merged.length) return { changes: report.changes, phases };

  const merged = earlier.changes.filter(({ repo }) => earlier.merged.includes(repo));
  const rest = report.changes.filter(({ repo }) => !merged.some((each) => each.repo === repo));
  const idle = earlier.phases.filter(({ subagent }) => !phases.some((each) => each.subagent === subagent));
  return { changes: [...merged, ...rest], phases: [...phases, ...idle] };
}
