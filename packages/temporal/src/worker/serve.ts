import { hostname } from "node:os";
import { setTimeout as delay } from "node:timers/promises";
import { type ClusterWorkspace, redact } from "@baton-orchestrator/repos";
import { Queue } from "../queue/queue.ts";
import { connectionOptions, explainFailure, explainMissing } from "../queue/sdk.ts";
import type { Activities } from "../queue/workflow.ts";
import { openSite, patienceMs } from "../site.ts";
import type { Turn } from "../store/writes.ts";
import type { Log } from "./log.ts";
import { runChild } from "./run-child.ts";
import { sweep } from "./scratch.ts";

export type { LogEntry } from "./log.ts";

export interface WorkerOptions {
  workspace: ClusterWorkspace;
  /** How many runs it drives at once. */
  concurrency: number;
  /** How long its runs may go on after `stop`, before they are left to other workers. */
  graceSeconds: number;
  /** The built form of `queue/workflow.ts`. */
  workflowFile: string;
  /** The program and arguments that call `takeTurn`. */
  commandFor(turn: Turn, worker: string): string[];
  log: Log;
  stop: AbortSignal;
}

/** Takes turns from the queue until it is stopped. */
export async function serve(options: WorkerOptions): Promise<void> {
  const { workspace, concurrency, graceSeconds, log, stop } = options;
  const [{ DefaultLogger, NativeConnection, Runtime, Worker }, { Context }] = await Promise.all([
    import("@temporalio/worker"),
    import("@temporalio/activity"),
    import("@temporalio/workflow"),
  ]).catch(explainMissing("worker"));
  const notice = (message: string) => log({ type: "notice", message: redact(message) });
  const site = await openSite(workspace, notice, patienceMs);
  const { name, temporal, takeoverSeconds } = site.cluster;
  const queue = await Queue.open(site);
  // Any call will do: the client says more plainly than the native connection what is wrong.
  await queue.hasWorker();

  // From here the native runtime keeps the process alive, until its last connection is closed.
  Runtime.install({
    shutdownSignals: [],
    logger: new DefaultLogger("ERROR", ({ message }) => notice(`Temporal: ${message}`)),
    telemetryOptions: { logging: { filter: { core: "ERROR", other: "ERROR" }, forward: {} } },
  });
  const connection = await NativeConnection.connect(connectionOptions(site)).catch(async (error) => {
    await Runtime.instance().shutdown();
    return explainFailure(site)(error);
  });
  const identity = `${process.pid}@${hostname()}`;
  const activities: Activities = {
    takeTurn: (turn) =>
      runChild(options.commandFor(turn, identity), site.root, turn.run, Context.current(), log),
  };
  try {
    const worker = await Worker.create({
      connection,
      identity,
      namespace: temporal.namespace,
      taskQueue: name,
      workflowsPath: options.workflowFile,
      activities,
      maxConcurrentActivityTaskExecutions: concurrency,
      // With no workflow in its memory, no task waits for this worker once it has died.
      maxCachedWorkflows: 0,
      maxHeartbeatThrottleInterval: takeoverSeconds * 250,
      shutdownGraceTime: graceSeconds * 1000,
    }).catch(explainFailure(site));
    sweep(site.root);
    void offerForgotten(queue, stop);

    const running = worker.run().catch(explainFailure(site));
    log({ type: "worker.ready", worker: identity, queue: name, concurrency });
    const shutDown = () => {
      log({ type: "worker.stopping", graceSeconds });
      worker.shutdown();
    };
    if (stop.aborted) shutDown();
    else stop.addEventListener("abort", shutDown);
    await running;
  } finally {
    await Promise.all([connection.close(), queue.close()]);
  }
  sweep(site.root);
  log({ type: "worker.stopped" });
}

/** The store says what is open. Temporal may not know, if the asker died between the two or its data was lost. */
async function offerForgotten(queue: Queue, stop: AbortSignal): Promise<void> {
  const { store, cluster, onNotice } = queue.site;
  while (!stop.aborted) {
    try {
      for (const turn of await store.quietTurns(cluster.takeoverSeconds)) await queue.offer(turn);
    } catch (error) {
      if (!stop.aborted) onNotice((error as Error).message);
    }
    await delay(cluster.takeoverSeconds * 2000, undefined, { ref: false });
  }
}
