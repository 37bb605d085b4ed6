import type { Item, Job } from "@baton-orchestrator/core";
import { baseNameOf, keyOf, lettersOf, patternOf, type Survey, stemOf } from "@baton-orchestrator/precedent";
import type { Item as SubagentItem } from "@baton-orchestrator/sdk";
import { surveyOf } from "@baton-orchestrator/sdk/host";
import type { WorkspaceView } from "../context.ts";

interface Resolved {
  entity: string;
  survey: Survey;
}

export const hasPrecedent = ({ entity, precedent }: Survey, { like }: Item) =>
  !like || [like, `${entity}_${like}`].map(lettersOf).includes(lettersOf(precedent.key));

/** The entity that a phrase names. People say more than its name, as in "the Acme billing invoices". */
export function resolveEntity(context: WorkspaceView, job: Job, item: Item): Resolved | undefined {
  const words = item.entity?.split(/[\s.]+/) ?? [];
  let withoutPrecedent: Resolved | undefined;
  for (let length = words.length; length > 0; length -= 1) {
    const phrases = words.slice(length - 1).map((_, start) => words.slice(start, start + length).join(" "));
    const found = phrases.flatMap((entity) => {
      const survey = surveyOf(context.sceneOf(job), { ...item, entity } as SubagentItem);
      return survey
        ? [{ entity, survey, reach: survey.lists.filter(({ certainty }) => certainty === "edit").length }]
        : [];
    });
    // Among equals the last word wins, as it is the noun that the others describe.
    const ranked = found.sort((a, b) => a.reach - b.reach);
    const best = ranked.findLast(({ survey }) => hasPrecedent(survey, item));
    if (best) return best;
    // One word fewer may be what was meant. Far fewer would be some other entity.
    if (withoutPrecedent) break;
    withoutPrecedent = ranked.at(-1);
  }
  return withoutPrecedent;
}

// Each candidate costs a survey.
const mostCandidates = 8;

/** The entities that have a field, going by the names of the files that mention it, earliest stage first. */
export function entitiesWith(context: WorkspaceView, job: Job, field: string): string[] {
  const places = context.base
    .search(patternOf(keyOf(field)))
    .flatMap((file) => {
      const place = context.stageMap.placeOf(file);
      return place && !/^(tests|docs|monitoring)$/.test(place.role) ? [{ file, ...place }] : [];
    })
    .sort((a, b) => a.order - b.order);
  const names = new Map(places.map(({ file }) => [stemOf(baseNameOf(file)), file]));
  const scene = { ...context.sceneOf(job), existing: true };
  const found = [...names.keys()].slice(0, mostCandidates).flatMap((entity) => {
    const survey = surveyOf(scene, { entity, field });
    return survey && hasPrecedent(survey, { like: field }) ? survey : [];
  });
  // A model that only passes on another entity's column is no entity of its own.
  return found
    .filter(({ definition }, index) =>
      found
        .slice(0, index)
        .every(({ lists, relations }) =>
          [...lists.map(({ section }) => section), ...relations].every(({ file }) => file !== definition),
        ),
    )
    .map(({ entity }) => entity);
}
