import type { Item, Job, Sightings } from "@baton-orchestrator/core";
import { hasField, keyOf, prefixOf, type Survey } from "@baton-orchestrator/precedent";
import { tryGit, unmergedTrailers } from "@baton-orchestrator/repos";
import { targetOf, targetTrailer } from "../branches.ts";
import type { WorkspaceView } from "../context.ts";
import { infer } from "./infer.ts";
import { resolveEntity } from "./resolve-entity.ts";

/** A branch that is not in this clone. One with no `head` is known to be unmerged. */
export interface OtherBranch {
  repo: string;
  branch: string;
  head?: string | undefined;
  targets: string[];
}

export function findTarget(
  context: WorkspaceView,
  job: Job,
  given: Item,
  others: readonly OtherBranch[],
): Sightings {
  const { item } = infer(context, job, given);
  const target = targetOf(job.workflow, item);
  const branches = (target ? context.checkouts : [])
    .flatMap(({ name, folder, commit }) => [
      ...unmergedTrailers(folder, commit, targetTrailer).filter(({ values }) =>
        values.includes(target ?? ""),
      ),
      ...others
        .filter(({ repo, targets }) => repo === name && targets.includes(target ?? ""))
        .filter(
          ({ head }) => !head || tryGit(folder, ["merge-base", "--is-ancestor", head, commit]) === undefined,
        ),
    ])
    .map(({ branch }) => branch)
    .filter((branch) => !branch.endsWith(context.setup.run));
  const isNew = job.workflow.target === "absent" || job.workflow.target === "partial";
  const survey = isNew ? resolveEntity(context, job, item)?.survey : undefined;
  const stages = survey && item.field ? stagesWith(context, survey, item.field) : { present: [], absent: [] };
  return { ...stages, branches: [...new Set(branches)] };
}

function stagesWith(context: WorkspaceView, survey: Survey, field: string): Omit<Sightings, "branches"> {
  // Among models, only a query carries a column. A description of the source table does not.
  const carrying = survey.lists.filter(
    ({ place, section, certainty }) =>
      certainty === "edit" &&
      place.role !== "tests" &&
      place.role !== "docs" &&
      (place.role !== "transform" || section.list.sql),
  );
  const spellings = [keyOf(field), `${survey.entity}_${keyOf(field)}`];
  const sightings = [
    ...carrying.map(({ place, section }) => ({
      stage: place.stage,
      has: hasField(section, field, survey.entity),
    })),
    ...survey.relations
      .filter(({ isView }) => !isView)
      .map((table) => ({
        stage: context.stageMap.placeOf(table.file)?.stage,
        has: table.columns.some(({ name }) =>
          [...spellings, prefixOf(table) + keyOf(field)].includes(keyOf(name)),
        ),
      })),
  ];
  const stagesWhere = (has: boolean) =>
    context.stages
      .map(({ name }) => name)
      .filter((name) => sightings.some((each) => each.stage === name && each.has === has));
  const [present, absent] = [stagesWhere(true), stagesWhere(false)];
  return {
    present,
    absent: absent.map((name) => (present.includes(name) ? `all of ${name}` : name)),
  };
}
