import type { Site } from "@baton-orchestrator/core";
import type { Workspace } from "../../src/schemas/workspace.ts";
import { count } from "../format.ts";
import { type Progress, proofOf } from "../pages/run/progress.ts";

/** A stage as the picture shows it. */
export type Station = Workspace["stages"][number] & {
  state: "idle" | "planned" | "reached" | "failed";
  isActive?: boolean;
  note?: string | undefined;
};

/** Data does not flow through tests, docs or monitors, so they stand beside the line. */
export const isBeside = ({ roles }: { roles: string[] }) =>
  roles.every((role) => ["tests", "docs", "monitoring"].includes(role));

export function plannedStations(stages: Workspace["stages"], sites: Site[] = []): Station[] {
  // A workflow that only examines has no other path to show.
  const onlyExamines = sites.every(({ action }) => action === "review");
  return stages.map((stage) => {
    const own = sites.filter((site) => site.stage === stage.name);
    const files = new Set(
      own.filter(({ action }) => onlyExamines || action !== "review").map(({ path }) => path),
    ).size;
    if (files > 0) return { ...stage, state: "planned", note: count(files, "file") };
    return { ...stage, state: "idle", note: own.length > 0 ? `${own.length} to review` : undefined };
  });
}

export function stationsOfRun({ report, events, stages, stageOf }: Progress): Station[] {
  const last = events.at(-1);
  return plannedStations(stages, report.sites).map((station) => {
    const isHere = ({ stage }: { stage: string }) => stage === station.name;
    const files = Object.values(stageOf).filter((stage) => isHere({ stage })).length;
    const tables = proofOf(report)?.tables.filter(isHere) ?? [];
    const table = tables.findLast(({ kind, present }) => kind === "column-added" && present);
    const hasFailed =
      tables.some(({ held }) => !held) ||
      report.checks.some((check) => isHere(check) && ["failed", "timed-out"].includes(check.outcome));
    const isReached = files > 0 || table !== undefined;
    return {
      ...station,
      state: hasFailed && report.status !== "done" ? "failed" : isReached ? "reached" : station.state,
      isActive: report.status === "running" && last?.type === "command.started" && isHere(last),
      note: table
        ? `${table.filled} of ${count(table.rows, "row")}`
        : files > 0
          ? count(files, "file")
          : station.note,
    };
  });
}

/** How the line from one station to the next is drawn. A change also passes through a stage that needs no edit. */
export function legBetween(line: Station[], index: number): "idle" | "planned" | "reached" {
  const isInvolved = ({ state }: Station) => state !== "idle";
  const ends = [line.slice(0, index + 1).findLast(isInvolved), line.slice(index + 1).find(isInvolved)];
  if (ends.includes(undefined)) return "idle";
  return ends.every((end) => end?.state === "reached") ? "reached" : "planned";
}
