import type { Ports, RunEvent } from "@baton-orchestrator/core";
import { advance } from "@baton-orchestrator/core/run";
import { DiskFull, hasNoRoom, Interrupted } from "@baton-orchestrator/repos";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { attempt } from "../attempt.ts";
import { Branches } from "../branches.ts";
import type { Catalog, Shipped } from "../catalog/catalog.ts";
import { verify } from "../checks/verify.ts";
import { Workbench } from "../checks/workbench.ts";
import { Context } from "../context.ts";
import type { OtherBranch } from "../discovery/find-target.ts";
import { lookupsIn } from "../discovery/lookups.ts";
import { Models } from "../engines/model/models.ts";
import { askGates } from "../gates/ask-gates.ts";
import { problemOf } from "../problem-of.ts";
import { withEarlierWork } from "../publish/redo-ports.ts";
import { checkpointsOf } from "./checkpoints.ts";
import { removeWorktrees } from "./discard.ts";
import { type RunFolder, type RunReport, running, type Setup } from "./run-folder.ts";

export { checkMachine } from "./check-machine.ts";
export { PortableSaver } from "./portable-saver.ts";

/** Where a run happens, and who hears of it. */
export interface Host {
  root: string;
  shipped: Shipped;
  onEvent(event: RunEvent): void;
  /** Has the run driven somewhere else, as by a worker. */
  dispatch?(work: Drive): Promise<RunReport>;
  /** In place of the run's SQLite file. */
  checkpointer?: Parameters<typeof advance>[2];
  /** Branches that these clones lack, among which a request may have a duplicate. */
  otherBranches?: readonly OtherBranch[];
  /** Commits are made, and their branches are left to whoever asked. */
  makesNoBranches?: boolean;
}

/** A run whose setup is checked and written. With `restart`, its request is read anew. */
export interface Drive {
  folder: RunFolder;
  setup: Setup;
  catalog: Catalog;
  restart: boolean;
}

const peopleOf = ({ askedBy, approvedBy }: Setup) => ({ askedBy, approvedBy });

/** Takes a run from its last checkpoint until it ends or must wait. */
export async function drive(host: Host, { folder, setup, catalog, restart }: Drive): Promise<RunReport> {
  const emit = (event: RunEvent) => {
    try {
      if (event.type === "run.saved") folder.writeReport({ ...event.report, ...peopleOf(setup) });
      else folder.appendEvent(event);
    } finally {
      // With a full disk, this is the only word of how the run stands.
      host.onEvent(event);
    }
  };
  const save = (change: Partial<RunReport>) =>
    emit({ type: "run.saved", report: { ...folder.readReport(), ...change } });
  try {
    save(running(folder.readReport()));
    return await advanceIn(host, new Context(host.root, folder, setup, catalog, emit), restart);
  } catch (cause) {
    // SQLite, for one, tells of a full disk as "disk I/O error" or "cannot rollback".
    const isExplained = cause instanceof Interrupted || cause instanceof UsageError;
    const error = !isExplained && hasNoRoom(folder.path) ? new DiskFull(folder.path, { cause }) : cause;
    const { message, next } = problemOf(error);
    if (!(error instanceof Interrupted))
      save({
        status: "failed",
        error: { message, next: `${next} The run can go on with: baton resume ${setup.run}` },
      });
    throw error;
  }
}

async function advanceIn(host: Host, context: Context, restart: boolean): Promise<RunReport> {
  const { folder, setup, emit } = context;
  const services = {
    context,
    branches: new Branches(context, !host.makesNoBranches),
    workbench: new Workbench(context),
    models: new Models(context),
  };
  const ports: Ports = {
    ...lookupsIn(context, host.otherBranches),
    modelAttempts: (subagent) => services.models.attemptsFor(subagent),
    checkGates: (report) => askGates(context, report),
    delegate: (assignment) => attempt(services, assignment),
    record: (job) => services.branches.record(job),
    verify: (job) => verify(services, job),
    emit,
  };

  const { run, request, mode, engine, answers, approved } = setup;
  const report = await advance(
    { run, request, mode, engine, answers, approved },
    withEarlierWork(ports, services),
    // A plan edits nothing, so whatever resumes it starts afresh.
    host.checkpointer ?? (mode === "plan" ? undefined : checkpointsOf(folder)),
    restart,
  );
  if (report.status === "done") removeWorktrees(folder, setup);
  if (report.status === "failed") removeWorktrees(folder, setup, ["head", "base"]);

  const timed = {
    ...report,
    ...peopleOf(setup),
    timing: { totalMs: Math.round(performance.now()), ...context.spent },
  };
  folder.writeReport(timed);
  return timed;
}
