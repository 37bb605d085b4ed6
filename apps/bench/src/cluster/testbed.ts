import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { clusterConfig, Machine, type Worker } from "../../../../test/support/cluster-machines.ts";
import type { Servers } from "../../../../test/support/cluster-servers.ts";
import { config, tinyPipeline } from "../../../../test/support/tiny-pipeline.ts";
import { Asker, askAll, pausingRequests, plainRequests } from "./asker.ts";

// It keeps its generator and its check. The probe would only add to what a run costs.
const localConfig = config.replace(/^probe:.*\n/m, "");

/** The servers, the machines, and how each request ends with no cluster. */
export class Testbed {
  readonly origin: Machine;
  readonly hosts: Machine[];
  readonly askers: Asker[];
  /** The worker that is now on each host. */
  readonly workers: Worker[] = [];
  readonly runs: string[] = [];
  readonly faults: string[] = [];
  readonly #expected = new Map<string, unknown>();

  constructor(
    readonly home: string,
    readonly servers: Servers,
  ) {
    this.origin = Machine.origin(join(home, "origin"), tinyPipeline);
    this.hosts = [1, 2, 3].map((number) => this.machine(`worker-${number}`));
    this.askers = [...pausingRequests, ...plainRequests].map(
      (request, index) => new Asker(this.machine(`asker-${index}`), request),
    );
  }

  machine(name: string): Machine {
    return this.origin.clone(
      join(this.home, name),
      localConfig + clusterConfig(this.servers, "takeoverSeconds: 5"),
    );
  }

  async runLocally(): Promise<void> {
    const alone = this.origin.clone(join(this.home, "alone"), localConfig);
    for (const { request } of this.askers) {
      const { outcome } = await new Asker(alone, request).ask();
      if (!Object(outcome).verified)
        throw new Error(`"${request}" fails with no cluster: ${JSON.stringify(outcome)}`);
      this.#expected.set(request, outcome);
    }
  }

  startWorker(index: number): Worker {
    const worker = (this.hosts[index] as Machine).startWorker();
    this.workers[index] = worker;
    return worker;
  }

  /** Makes runs through the cluster, and holds each to the local one. */
  ask(askers: Asker[], count: number): Promise<void> {
    return askAll(askers, count, ({ request }, { run, outcome }) => {
      this.runs.push(run);
      this.expect(`${run}, "${request}"`, outcome, this.#expected.get(request));
    });
  }

  expect(what: string, found: unknown, wanted: unknown): void {
    if (!isDeepStrictEqual(found, wanted))
      this.faults.push(`${what}\n  found  ${JSON.stringify(found)}\n  wanted ${JSON.stringify(wanted)}`);
  }
}
