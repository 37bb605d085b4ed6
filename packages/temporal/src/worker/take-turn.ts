import { mkdirSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { type ClusterWorkspace, Interrupted, readConfig } from "@baton-orchestrator/repos";
import { type Host, problemOf, type Shipped } from "@baton-orchestrator/runtime";
import { checkMachine, drive, PortableSaver } from "@baton-orchestrator/runtime/drive";
import { RunFolder } from "@baton-orchestrator/runtime/host";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { catalogFor, parseJob } from "../job.ts";
import { Commits } from "../mirror/commits.ts";
import { rebuildWorktrees } from "../mirror/handoff-worktrees.ts";
import { allFiles, Mirror } from "../mirror/mirror.ts";
import { openSite, patienceMs } from "../site.ts";
import { Unreachable } from "../store/database.ts";
import { claimTurn, Fenced, type Turn } from "../store/writes.ts";
import type { Log } from "./log.ts";
import { Recorder } from "./recorder.ts";
import { openScratch, sweep } from "./scratch.ts";

const keepUpMs = 500;
// A run that kills its worker, as by using up the memory, must not go round them for ever.
const mostClaims = 10;

export interface TurnOptions extends Turn {
  workspace: ClusterWorkspace;
  shipped: Shipped;
  worker: string;
  log: Log;
}

type Claimed = NonNullable<Awaited<ReturnType<typeof claimTurn>>>;

/**
 * Drives one turn, in a process of its own that must exit afterwards. True once the turn is closed,
 * by this worker or otherwise; if not, Temporal offers it again.
 */
export async function takeTurn(options: TurnOptions): Promise<boolean> {
  const { workspace, worker, log, run } = options;
  const site = await openSite(workspace, (message) => log({ type: "notice", run, message }));
  site.database.patienceMs = patienceMs;
  const claim = await claimTurn(site.database, options, worker);
  if (!claim) return true;
  log({ type: "turn.started", run, attempt: claim.number });

  const scratch = openScratch(site.root, claim);
  const folder = RunFolder.named(scratch.path, run);
  mkdirSync(folder.path, { recursive: true });
  folder.markQueued(true);
  const mirror = new Mirror(site, folder);
  await mirror.pull(allFiles);
  const recorder = new Recorder(claim, mirror, new Commits(site, folder.readSetup()));
  const keepUp = async (): Promise<never> => {
    for (;;) await delay(keepUpMs).then(() => recorder.keepUp());
  };
  try {
    const refused = await Promise.race([driveOrFail(options, claim, recorder, scratch.path), keepUp()]);
    await recorder.finish(refused);
  } catch (error) {
    if (!(error instanceof Fenced)) throw error;
    log({ type: "turn.lost", run });
    const standing = await site.store.standingOf(run);
    return !standing?.isOpen || standing.turn !== claim.turn;
  }
  log({ type: "turn.ended", run, status: folder.readReport().status });
  scratch.release();
  sweep(site.root);
  return true;
}

/** Leaves a report that says how the turn ended. True if that was in wrong usage or a bad config. */
async function driveOrFail(options: TurnOptions, claim: Claimed, recorder: Recorder, scratch: string) {
  try {
    await restoreAndDrive(options, claim, recorder, scratch);
    return false;
  } catch (error) {
    if (error instanceof Fenced || error instanceof Unreachable || error instanceof Interrupted) throw error;
    const { folder } = recorder.mirror;
    const { message, next } = problemOf(error);
    const problem = {
      message: `On the worker ${options.worker}: ${message}`,
      next: `${next} The run can go on with: baton resume ${folder.id}`,
    };
    folder.writeReport({ ...folder.readReport(), status: "failed", error: problem });
    return error instanceof UsageError;
  }
}

async function restoreAndDrive(
  { shipped }: TurnOptions,
  claim: Claimed,
  recorder: Recorder,
  scratch: string,
) {
  const { mirror, commits } = recorder;
  const { folder, site } = mirror;
  if (claim.number > mostClaims)
    throw new UsageError(
      `${mostClaims} workers in a row were lost while they had this run.`,
      "See their logs, and whether its commands use up their memory.",
    );
  const job = parseJob(claim.job);
  // The machine's own sandbox holds, whatever the asker's baton.yaml says.
  const { config } = commits.setup;
  const setup = {
    ...commits.setup,
    config: { ...config, sandbox: readConfig(site.root).sandbox ?? config.sandbox },
  };
  const catalog = await catalogFor(job, setup, shipped, site.root, scratch);
  checkMachine(site.root, setup, catalog);

  for (const repo of Object.keys(setup.bases)) await commits.receive(repo, commits.baseOf(repo));
  await commits.receiveAll();
  await rebuildWorktrees(mirror, commits);

  const host: Host = {
    root: site.root,
    shipped,
    onEvent: (event) => recorder.onEvent(event),
    checkpointer: new PortableSaver(folder, (state) => recorder.checkpoint(state)),
    otherBranches: [...job.branches, ...(await site.store.branches())],
    makesNoBranches: true,
  };
  await drive(host, { folder, setup, catalog, restart: false });
}
