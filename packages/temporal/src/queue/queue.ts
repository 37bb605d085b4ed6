import { setTimeout as delay } from "node:timers/promises";
import { UsageError } from "@baton-orchestrator/sdk/host";
import type { Client } from "@temporalio/client";
import type { Site } from "../site.ts";
import type { Turn } from "../store/writes.ts";
import { connectionOptions, explainFailure, explainMissing } from "./sdk.ts";
import type { batonTurn } from "./workflow.ts";

const callTimeoutMs = 10_000;
const graceSeconds = 3;
// A poll lasts up to a minute, and Temporal remembers a dead poller for five.
const freshPollSeconds = 90;
// A worker that is busy takes no activity, but still polls for workflow tasks.
const workflowTasks = 1;

/** A workspace's task queue. Temporal is told the ids of a run and its turn, and nothing else of them. */
export class Queue {
  private constructor(
    readonly site: Site,
    readonly client: Client,
  ) {}

  static async open(site: Site): Promise<Queue> {
    const { Client, Connection } = await import("@temporalio/client").catch(explainMissing("client"));
    // The SDK's retries would hide why a call failed until its deadline, and whoever needs one tries again.
    const connection = Connection.lazy({ ...connectionOptions(site), interceptors: [] });
    return new Queue(site, new Client({ connection, namespace: site.cluster.temporal.namespace }));
  }

  async hasWorker(): Promise<boolean> {
    const { name, temporal } = this.site.cluster;
    const { pollers } = await this.#call(() =>
      this.client.workflowService.describeTaskQueue({
        namespace: temporal.namespace,
        taskQueue: { name },
        taskQueueType: workflowTasks,
      }),
    );
    const since = Date.now() / 1000 - freshPollSeconds;
    return pollers.some(({ lastAccessTime }) => Number(lastAccessTime?.seconds) > since);
  }

  /** One that was started a moment ago is worth a short wait. */
  async requireWorker(): Promise<void> {
    for (let waited = 0; !(await this.hasWorker()); waited += 1) {
      if (waited === graceSeconds)
        throw new UsageError(
          `No worker is polling the queue "${this.site.cluster.name}".`,
          "Start one in a copy of this workspace with: baton worker",
        );
      await delay(1000);
    }
  }

  /** Safe to repeat: a turn has one workflow at a time, and a worker leaves a closed turn alone. */
  async offer({ run, turn }: Turn): Promise<void> {
    const { name, takeoverSeconds } = this.site.cluster;
    await this.#call(() =>
      this.client.workflow.start<typeof batonTurn>("batonTurn", {
        workflowId: `${name}-${run}-${turn}`,
        workflowIdConflictPolicy: "USE_EXISTING",
        workflowTaskTimeout: Math.min(takeoverSeconds, 10) * 1000,
        taskQueue: name,
        args: [{ run, turn }, takeoverSeconds],
      }),
    );
  }

  close(): Promise<void> {
    return this.client.connection.close();
  }

  #call<Result>(call: () => Promise<Result>): Promise<Result> {
    return this.client.withDeadline(Date.now() + callTimeoutMs, call).catch(explainFailure(this.site));
  }
}
