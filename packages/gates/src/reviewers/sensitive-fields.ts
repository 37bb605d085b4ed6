import { type GateRun, keyOf } from "@baton-orchestrator/sdk";
import { isSameEntity, mentions } from "../scope.ts";

/** Why each of a run's fields is sensitive: the workspace marks it so, or `names` has a word of it or `ENTITY.FIELD`. */
export function sensitiveFields(run: GateRun, names: readonly string[]): string[] {
  const marked = run.personalFields();
  const named = run.items.flatMap(({ entity = "", field }) => {
    if (!field || marked.some((each) => each.field === field)) return [];
    const isListed = names.some((name) => {
      const [owner = "", own] = name.split(".");
      return own ? isSameEntity(owner, entity) && keyOf(own) === keyOf(field) : mentions(field, name);
    });
    return isListed ? { field, why: "is sensitive by its name" } : [];
  });
  return [...new Set([...marked, ...named].map(({ field, why }) => `${field} ${why}`))];
}
