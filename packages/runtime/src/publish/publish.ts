import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import type { Change } from "@baton-orchestrator/core";
import { ForgeError } from "@baton-orchestrator/forges";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { loadCatalog } from "../catalog/catalog.ts";
import { Context } from "../context.ts";
import { askGatesAgain, reviewersOf } from "../gates/finished-run.ts";
import { isShut, type Overrides } from "../gates/overrides.ts";
import { RunFolder, type RunReport } from "../runs/run-folder.ts";
import { type Host, whileLocked } from "../runs/start.ts";
import { type Delivery, deliver, type Parcel } from "./deliver.ts";
import { readEarlierWork } from "./earlier-work.ts";
import { Journal } from "./journal.ts";
import { findMergeOrder, type MergeOrder } from "./merge-order.ts";
import { type PullRequestState, readPullRequests } from "./pull-request-states.ts";
import { requireOwnBranch } from "./pushes.ts";
import { readJob } from "./read-job.ts";
import { redo } from "./redo.ts";
import { Stop } from "./stop.ts";
import { movedIn, type Standing, survey } from "./survey.ts";

export interface PublishOptions {
  /** Opens drafts. Only so is an unverified run published. */
  draft: boolean;
  dryRun: boolean;
  /** Lets example values and sample rows into the descriptions. */
  withValues: boolean;
  hooks: boolean;
  /** The reason to pass each of these gates. */
  overrides: Overrides;
}

export interface PublishHost extends Host {
  /** Hears of each step as it begins. */
  onStep(text: string): void;
}

/** What one `publish` did. */
export interface Publishing {
  dryRun: boolean;
  /** The repositories whose base had moved. Unless this is a dry run, the change was redone for them. */
  moved: string[];
  /** A redo has paused or failed. The report says how it stands. */
  isRedoing: boolean;
  /** The repositories whose part is merged already. */
  merged: string[];
  mergeOrder?: MergeOrder;
  deliveries: Delivery[];
  warnings: string[];
}

/** The run's report. Its `status` and `error` are those of this command. */
export type PublishReport = RunReport & { publishing: Publishing; pullRequests: PullRequestState[] };

/** Pushes a run's branches and opens or updates its pull requests. It is safe to repeat, after a kill too. */
export async function publishRun(
  host: PublishHost,
  id: string,
  options: PublishOptions,
): Promise<PublishReport> {
  const folder = RunFolder.open(host.root, id);
  const publishing: Publishing = {
    dryRun: options.dryRun,
    moved: [],
    isRedoing: false,
    merged: [],
    deliveries: [],
    warnings: [],
  };
  const report = await whileLocked(folder, () => new Publisher(host, folder, options, publishing).publish());
  return { ...report, publishing, pullRequests: await readPullRequests(host.root, folder.id) };
}

class Publisher {
  readonly #journal: Journal;
  #report: RunReport;

  constructor(
    private readonly host: PublishHost,
    private readonly folder: RunFolder,
    private readonly options: PublishOptions,
    private readonly result: Publishing,
  ) {
    this.#journal = new Journal(folder, options.dryRun);
    this.#report = folder.readReport();
  }

  async publish(): Promise<RunReport> {
    try {
      await this.#steps();
      return this.#report;
    } catch (error) {
      if (error instanceof Stop) return { ...this.#report, status: error.status, error: error.problem };
      if (!(error instanceof ForgeError)) throw error;
      return { ...this.#report, status: "failed", error: { message: error.message, next: error.next } };
    }
  }

  async #steps(): Promise<void> {
    const { host, folder, options, result } = this;
    const isDone = this.#report.status === "done";
    const changes = isDone ? this.#report.changes : readEarlierWork(folder)?.changes;
    if (!changes || (!isDone && options.dryRun))
      throw new UsageError(
        `The run ${folder.id} is not done.`,
        `See what it needs with: baton show ${folder.id}`,
      );
    result.isRedoing = !isDone;
    if (this.#report.status === "needs-input") return;
    if (changes.length === 0 && !readEarlierWork(folder))
      throw new UsageError(`The run ${folder.id} changed nothing.`, "There is nothing to publish.");

    let { standings, parcels } = await this.#look(changes, isDone);
    if (parcels.length === 0) return;
    result.moved = movedIn(standings, folder.readSetup(), changes);
    const isStale = result.moved.length > 0 || !isDone;
    if (!isStale) this.#requireVerified();
    if (isDone) await this.#passGates(options.overrides);

    if (isStale) {
      if (options.dryRun) return;
      host.onStep(
        isDone
          ? `The base has moved in ${result.moved.join(", ")}. Redoing the change`
          : "Going on with the redo",
      );
      this.#report = await redo(host, await this.#context(), result.merged, isDone ? {} : options.overrides);
      result.isRedoing = this.#report.status !== "done";
      if (result.isRedoing) return;
      // That may have taken long enough for someone to commit or merge.
      ({ standings, parcels } = await this.#look(this.#report.changes, true));
      if (movedIn(standings, folder.readSetup(), this.#report.changes).length > 0)
        result.warnings.push("The base moved again during the redo. Publish once more to catch up.");
      this.#requireVerified();
      await this.#passGates();
    }
    await this.#deliver(standings, parcels);
  }

  /** How every repository stands, and the parts that are still to merge. It stops where a branch is not Baton's own. */
  async #look(changes: readonly Change[], isDone: boolean) {
    const { host, folder, options, result } = this;
    const standings = await survey({
      root: host.root,
      setup: folder.readSetup(),
      publication: this.#journal.publication,
      changes,
      merged: readEarlierWork(folder)?.merged ?? [],
      isDryRun: options.dryRun,
      onWait: (ms) => {
        host.onStep(`Waiting ${Math.ceil(ms / 1000)} s for the forge`);
        return delay(ms);
      },
    });
    result.merged = standings.flatMap(({ repo, isMerged }) => (isMerged ? repo : []));
    const parcels = standings.flatMap((standing) => {
      const change = changes.find(({ repo }) => repo === standing.repo);
      if (!change || standing.isMerged) return [];
      return { ...standing, change, lease: requireOwnBranch(this.#journal, standing, change, isDone) };
    });
    return { standings, parcels };
  }

  #requireVerified(): void {
    const { run, changes } = this.#report;
    // The proof then ran on edits that no pull request can take any more.
    const merged = readEarlierWork(this.folder)?.merged ?? [];
    const late = changes.filter(({ repo }) => merged.includes(repo));
    const unpublished = late.map(
      ({ repo, branch, files }) =>
        `${repo} is merged, yet the change now also needs ${files.join(", ")} there. Those edits are only on the local branch ${branch}.`,
    );
    if (late.length > 0) this.#report = { ...this.#report, verified: false };
    this.result.warnings.push(...unpublished);
    if (this.#report.verified || this.options.draft) return;
    throw new UsageError(
      [`The run ${run} is not verified.`, ...unpublished].join(" "),
      `See why with baton show ${run}, or publish it as a draft: baton publish ${run} --draft`,
    );
  }

  async #passGates(overrides: Overrides = {}): Promise<void> {
    const gates = await askGatesAgain(this.host, this.folder, overrides);
    this.#report = { ...this.#report, gates };
    const shut = gates.filter(isShut);
    if (shut.length === 0) return;
    const message = shut
      .map(({ name, state, reason }) => `The gate ${name} is ${state}: ${reason}`)
      .join("\n");
    const flags = shut.map(({ name }) => ` --override "${name}=REASON"`).join("");
    const next = `When it is clear, run: baton publish ${this.folder.id}\nTo go on regardless, add:${flags}`;
    throw new Stop({ message, next }, "blocked");
  }

  async #deliver(standings: Standing[], parcels: Parcel[]): Promise<void> {
    const { host, folder, options, result } = this;
    const [context, job, report] = [await this.#context(), await readJob(folder), this.#report];
    const landed = standings.flatMap(({ repo, tip, isMerged }): [string, string][] =>
      isMerged ? [[repo, tip]] : [],
    );
    const order = await findMergeOrder(
      context,
      job,
      report,
      { changes: parcels.map(({ change }) => change), landed },
      host.onStep,
    );
    result.mergeOrder = order;

    const warn = (text: string) => void result.warnings.push(text);
    for (const { repo, warning, pullRequest } of standings) {
      if (warning) warn(warning);
      if (pullRequest?.state === "open" && !report.changes.some((change) => change.repo === repo))
        warn(`${repo} needs no edit on its new base. Close ${pullRequest.url}.`);
    }
    const hooks = options.hooks && context.setup.checks;
    if (options.hooks && !hooks && parcels.some(({ outlet }) => outlet))
      warn("No pre-push hook is run, since the run has --no-checks.");

    const reviewers = await reviewersOf(host, folder);
    reviewers.warnings.forEach(warn);

    const account = {
      reviewers: reviewers.byRepo,
      report,
      job,
      order,
      merged: result.merged,
      links: new Map(
        standings.flatMap(({ repo, pullRequest }) => (pullRequest ? [[repo, pullRequest.url]] : [])),
      ),
      stageMap: context.stageMap,
      isOnBase: (file: string) => context.base.entryOf(file) !== undefined,
      withValues: options.withValues,
    };
    const [out, { startedAt }] = [join(folder.path, "patches"), context.setup];
    const dispatch = {
      ...options,
      account,
      journal: this.#journal,
      out,
      startedAt,
      hooks,
      say: host.onStep,
      warn,
    };
    result.deliveries = await deliver(
      dispatch,
      order.steps.flat().flatMap((repo) => parcels.filter((each) => each.repo === repo)),
    );
  }

  async #context(): Promise<Context> {
    const { root, shipped } = this.host;
    const setup = this.folder.readSetup();
    const catalog = await loadCatalog(shipped, { root, ...setup.config });
    return new Context(root, this.folder, setup, catalog, () => {});
  }
}
