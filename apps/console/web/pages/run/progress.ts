import type { ReportedProof, RunReport, StoredEvent } from "@baton-orchestrator/runtime";
import type { Workspace } from "../../../src/schemas/workspace.ts";

/** What `GET /api/runs/RUN/progress` gives. */
export interface Progress {
  report: RunReport;
  events: StoredEvent[];
  stages: Workspace["stages"];
  stageOf: Record<string, string>;
  working?: string;
}

/** Posts to one of the run's routes. */
export type Act = (verb: "resume" | "approve" | "stop", body?: object) => void;

export const proofOf = ({ proof }: RunReport) => proof as ReportedProof | undefined;

/** The subagent that is at work, if one is. */
export function atWork({ report, events }: Progress) {
  const last = events.findLast(({ type }) => !type.startsWith("command."));
  return report.status === "running" && last?.type === "subagent.started" ? last : undefined;
}

/** How long each attempt took, by the subagent's position in the report's `phases`. */
export function attemptTimes({ report, events }: Progress, entry: number): number[] {
  const phase = report.phases[entry];
  let startedAt = "";
  return events.flatMap((event) => {
    if (event.type === "subagent.started") startedAt = event.at;
    if (event.type !== "subagent.finished") return [];
    const { name, subagent, action } = event.result;
    const isOwn = name === phase?.name && subagent === phase.subagent && action === phase.action;
    return isOwn ? Date.parse(event.at) - Date.parse(startedAt) : [];
  });
}
