import type { Client, ConnectionLike } from "@temporalio/client";
import type { Site } from "../site.ts";
import type { Turn } from "../store/writes.ts";
import { connectionOptions, explainFailure, explainMissing } from "./sdk.ts";
import type { batonTurn } from "./workflow.ts";

const callTimeoutMs = 10_000;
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

  static async open(site: Site, shared?: ConnectionLike): Promise<Queue> {
    const { Client, Connection } = await import("@temporalio/client").catch(explainMissing("client"));
    const connection = shared ?? Connection.lazy(connectionOptions(site));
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

  #call<Result>(call: () => Promise<Result>): Promise<Result> {
    return this.client.withDeadline(Date.now() + callTimeoutMs, call).catch(explainFailure(this.site));
  }
}
