import type { Report } from "@baton-orchestrator/core";
import type { Item } from "@baton-orchestrator/sdk";

/** A report's inputs as one item for each field, as they were before it folded them. */
export function itemsOf({ inputs }: Pick<Report, "inputs">): Item[] {
  const length = Math.max(1, ...Object.values(inputs).map((value) => [value].flat().length));
  return Array.from({ length }, (_, index) => {
    const values = Object.entries(inputs).map(([name, value]) => [
      name,
      Array.isArray(value) ? value[index] : value,
    ]);
    return Object.fromEntries(values.filter(([, value]) => value !== null));
  });
}

/** What a run is about. Some workflows name a table in an entity's place. */
export const entitiesOf = (report: Pick<Report, "inputs">): string[] => [
  ...new Set(itemsOf(report).flatMap(({ entity, table }) => entity ?? table ?? [])),
];

/** The files that a run has changed, and until it is done those that it means to. */
export function filesOf({ status, sites, changes }: Report): string[] {
  const planned = status === "done" ? [] : sites.filter(({ action }) => action !== "review");
  const changed = changes.flatMap(({ repo, files }) => files.map((path) => ({ repo, path })));
  return [...new Set([...planned, ...changed].map(({ repo, path }) => `${repo}/${path}`))];
}
