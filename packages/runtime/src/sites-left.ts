import type { Assignment, Contribution } from "@baton-orchestrator/core";
import type { Site } from "@baton-orchestrator/sdk";
import type { Context } from "./context.ts";
import { type Draft, needsEdit, type WorkOrder } from "./engines/work-order.ts";

/** The sites that discovery still finds after some work, and a note for each that was dismissed. */
export function sitesLeft(
  context: Context,
  assignment: Assignment,
  { subagent, sites }: WorkOrder,
  draft: Draft,
  accepted: Contribution,
): { left: Site[]; notes: string[] } {
  const dismissed = Object.entries({ ...context.setup.dismissed, ...draft.dismissed });
  const dismissalOf = (site: Site) => dismissed.find(([place]) => placesOf(site, sites).includes(place))?.[1];
  const task = context.taskOf({ ...assignment, work: [...assignment.work, accepted] }, subagent);
  const remaining = context.sitesOf(subagent, task).filter(needsEdit);
  const notes = remaining.flatMap((site) =>
    dismissalOf(site) ? `A site in ${site.file} was dismissed: ${dismissalOf(site)}` : [],
  );
  return { left: remaining.filter((site) => !dismissalOf(site)), notes };
}

/** Reads back the dismissals that `sitesLeft` has noted, as each file's reason. */
export function dismissalsIn(notes: readonly string[]): Record<string, string> {
  const found = notes.map((note) => /^A site in (.+?) was dismissed: (.*)$/s.exec(note));
  return Object.fromEntries(found.flatMap((match) => (match ? [[match[1], match[2]]] : [])));
}

/** The names that a site goes by. Edits above it move its line from the one in the brief. */
function placesOf({ file, line, reason, twin }: Site, briefed: Site[]): string[] {
  const [same, another] = briefed.filter(
    (site) => site.file === file && site.reason === reason && site.twin?.model === twin?.model,
  );
  return [file, `${file}:${line}`, ...(same && !another ? [`${file}:${same.line}`] : [])];
}

export function describeLeft(sites: Site[]): string {
  const lines = new Set(sites.map(({ file, line, reason }) => `${file}:${line} ${reason}`));
  return [`${lines.size === 1 ? "One site is" : `${lines.size} sites are`} left to edit.`, ...lines].join(
    "\n",
  );
}
