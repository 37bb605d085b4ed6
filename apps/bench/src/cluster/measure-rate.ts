import { availableParallelism } from "node:os";
import { plainRequests } from "./asker.ts";
import { cpuSeconds } from "./cpu.ts";
import type { Testbed } from "./testbed.ts";

/** Runs a minute with the workers that are up, while six askers keep the queue full, and where the CPU goes. */
export async function measureRate(testbed: Testbed, count: number) {
  const { postgres, temporal } = testbed.servers.pids();
  const workers = testbed.workers.map(({ pid }) => pid);
  const groups = { workers, postgres: [postgres], temporal: [temporal], all: [process.pid] };
  const [before, began] = [cpuSeconds(groups), performance.now()];
  await testbed.ask(
    testbed.askers.filter(({ request }) => plainRequests.includes(request)),
    count,
  );
  const [after, seconds] = [cpuSeconds(groups), (performance.now() - began) / 1000];

  const spent = (name: keyof typeof after) => after[name] - before[name];
  const aRun = (cpu: number) => Number((cpu / count).toFixed(2));
  return {
    workers: workers.length,
    "runs a minute": Math.round((count / seconds) * 600) / 10,
    "cores busy": `${(spent("machine") / seconds).toFixed(2)} of ${availableParallelism()}`,
    "CPU s a run: workers": aRun(spent("workers")),
    CLI: aRun(spent("all") - spent("workers") - spent("postgres") - spent("temporal")),
    PostgreSQL: aRun(spent("postgres")),
    Temporal: aRun(spent("temporal")),
  };
}
