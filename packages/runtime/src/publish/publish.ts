import { ForgeError } from "@baton-orchestrator/forges";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { loadCatalog } from "../catalog/catalog.ts";
import { Context } from "../context.ts";
import { RunFolder, type RunReport } from "../runs/run-folder.ts";
import { whileLocked } from "../runs/start.ts";
import { accountOf } from "./account.ts";
import { deliver } from "./deliver.ts";
import { readEarlierWork } from "./earlier-work.ts";
import { Journal } from "./journal.ts";
import { passGates, requireVerified } from "./preconditions.ts";
import { type PullRequestState, readPullRequests } from "./pull-request-states.ts";
import { redo } from "./redo.ts";
import type { PublishHost, Publishing, PublishOptions, Session } from "./session.ts";
import { Stop } from "./stop.ts";
import { survey } from "./survey.ts";

export type { PublishHost, PublishOptions };

/** The run's report. Its `status` and `error` are those of this command. */
export type PublishReport = RunReport & { publishing: Publishing; pullRequests: PullRequestState[] };

/** Pushes a run's branches and opens or updates its pull requests. It is safe to repeat, after a kill too. */
export async function publishRun(
  host: PublishHost,
  id: string,
  options: PublishOptions,
): Promise<PublishReport> {
  const folder = RunFolder.open(host.root, id);
  const { dryRun } = options;
  const result: Publishing = {
    dryRun,
    moved: [],
    isRedoing: false,
    merged: [],
    deliveries: [],
    warnings: [],
  };
  const report = await whileLocked(folder, async (): Promise<RunReport> => {
    const session = {
      host,
      folder,
      options,
      result,
      journal: new Journal(folder, dryRun),
      report: folder.readReport(),
    };
    try {
      await publish(session);
      return session.report;
    } catch (error) {
      if (!(error instanceof Stop || error instanceof ForgeError)) throw error;
      const status = error instanceof Stop ? error.status : "failed";
      return { ...session.report, status, error: { message: error.message, next: error.next } };
    }
  });
  return { ...report, publishing: result, pullRequests: await readPullRequests(host.root, folder.id) };
}

async function publish(session: Session): Promise<void> {
  const { host, folder, options, result } = session;
  const isDone = session.report.status === "done";
  const earlier = readEarlierWork(folder);
  const changes = isDone ? session.report.changes : earlier?.changes;
  if (!changes || (!isDone && options.dryRun))
    throw new UsageError(
      `The run ${folder.id} is not done.`,
      `See what it needs with: baton show ${folder.id}`,
    );
  if (changes.length === 0 && !earlier)
    throw new UsageError(`The run ${folder.id} changed nothing.`, "There is nothing to publish.");
  result.isRedoing = !isDone;
  // Only a person can say, by `resume`, that their part of a redo is ready.
  if (session.report.status === "needs-input") return;

  let today = await survey(session, changes);
  if (today.parcels.length === 0) return;
  result.moved = today.moved;
  let { overrides } = options;

  if (today.moved.length > 0 || !isDone) {
    // A gate that is shut must leave the run done. A redo that is under way asks the gates itself.
    if (isDone) await passGates(session, overrides, today);
    if (options.dryRun) return;
    host.onStep(
      isDone
        ? `The base has moved in ${today.moved.join(", ")}. Redoing the change`
        : "Going on with the redo",
    );
    session.report = await redo(host, await contextOf(session), result.merged, isDone ? {} : overrides);
    result.isRedoing = session.report.status !== "done";
    if (result.isRedoing) return;

    // That may have taken long enough for someone to commit or merge.
    today = await survey(session, session.report.changes);
    if (today.moved.length > 0)
      result.warnings.push("The base moved again during the redo. Publish once more to catch up.");
    overrides = {};
  }

  requireVerified(session);
  await passGates(session, overrides);
  const context = await contextOf(session);
  const account = await accountOf(session, context, today);
  result.mergeOrder = account.order;
  const inOrder = account.order.steps
    .flat()
    .flatMap((repo) => today.parcels.filter((each) => each.repo === repo));
  result.deliveries = await deliver(session, account, inOrder);
}

async function contextOf({ host: { root, shipped }, folder }: Session): Promise<Context> {
  const setup = folder.readSetup();
  return new Context(root, folder, setup, await loadCatalog(shipped, { root, ...setup.config }), () => {});
}
