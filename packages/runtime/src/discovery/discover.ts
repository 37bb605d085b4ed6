import type { Job, Objection, Site as ReportedSite } from "@baton-orchestrator/core";
import { splitFile } from "@baton-orchestrator/repos";
import type { WorkspaceView } from "../context.ts";

export function objectionsTo(context: WorkspaceView, job: Job): Objection[] {
  return context
    .partsIn(job)
    .flatMap(({ definition }) => definition.objections?.(context.taskOf(job, definition)) ?? []);
}

/** Every subagent's sites on the base, in the order that data flows. */
export function discover(context: WorkspaceView, job: Job): ReportedSite[] {
  const sites = context.partsIn(job).flatMap(({ definition, action }) => {
    const { shape } = definition.checklist;
    // A main action lists its sites once it has the names, so that they help to answer what is open.
    const needed = Object.keys(shape).filter((input) => action || input === "entity" || input === "field");
    const items = job.items.filter((item) =>
      needed.every((input) => shape[input].safeParse(item[input]).success),
    );
    return items.length > 0 ? context.sitesOf(definition, context.taskOf({ ...job, items }, definition)) : [];
  });
  // Several fields of one request share a site; their lines differ only by the fields before them.
  const firstField = (file: string) => sites.find((site) => site.file === file)?.twin?.field;
  return sites
    .filter(
      ({ file, twin, reason }) =>
        twin?.field === firstField(file) ||
        !sites.some(
          (other) => other.file === file && other.reason === reason && other.twin?.field === firstField(file),
        ),
    )
    .map((site) => ({ site, place: context.stageMap.placeOf(site.file) }))
    .sort((a, b) => (a.place?.order ?? 0) - (b.place?.order ?? 0))
    .map(({ site: { file, line, action, reason }, place }) => ({
      ...splitFile(file),
      line,
      stage: place?.stage ?? "",
      action,
      reason,
    }));
}
