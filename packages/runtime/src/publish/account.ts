import type { Job, Report } from "@baton-orchestrator/core";
import type { StageMap } from "@baton-orchestrator/sdk/host";
import type { Context } from "../context.ts";
import { type Reviewers, reviewersOf } from "../gates/finished-run.ts";
import { findMergeOrder, type MergeOrder } from "./merge-order.ts";
import { readJob } from "./read-job.ts";
import type { Session } from "./session.ts";
import type { Survey } from "./survey.ts";

/** All that the descriptions of one change are written from. */
export interface Account {
  report: Report;
  job: Job;
  order: MergeOrder;
  /** The repositories whose part is merged already. */
  merged: readonly string[];
  /** Each repository's pull request. More are added as they open. */
  links: Map<string, string>;
  reviewers: Reviewers["byRepo"];
  stageMap: Pick<StageMap, "placeOf">;
  isOnBase(file: string): boolean;
  withValues: boolean;
}

export async function accountOf(
  session: Session,
  context: Context,
  { standings, parcels }: Survey,
): Promise<Account> {
  const { host, folder, options, result, report } = session;
  const job = await readJob(folder);
  const landed = new Map(standings.flatMap(({ repo, tip, isMerged }) => (isMerged ? [[repo, tip]] : [])));
  const changes = parcels.map(({ change }) => change);
  const order = await findMergeOrder(context, job, report, { changes, landed }, host.onStep);

  const { byRepo: reviewers, warnings } = await reviewersOf(host, folder);
  result.warnings.push(...warnings);
  for (const { repo, warning, pullRequest } of standings) {
    if (warning) result.warnings.push(warning);
    if (pullRequest?.state === "open" && !report.changes.some((change) => change.repo === repo))
      result.warnings.push(`${repo} needs no edit on its new base. Close ${pullRequest.url}.`);
  }
  return {
    report,
    job,
    order,
    merged: result.merged,
    links: new Map(
      standings.flatMap(({ repo, pullRequest }) => (pullRequest ? [[repo, pullRequest.url]] : [])),
    ),
    reviewers,
    stageMap: context.stageMap,
    isOnBase: (file) => context.base.entryOf(file) !== undefined,
    withValues: options.withValues,
  };
}
