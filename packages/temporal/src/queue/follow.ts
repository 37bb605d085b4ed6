import { setTimeout as delay } from "node:timers/promises";
import { type Host, interrupted, type RunReport } from "@baton-orchestrator/runtime";
import { RunFolder } from "@baton-orchestrator/runtime/host";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { pullFiles, pullRun } from "../mirror/pull.ts";
import { Unreachable } from "../store/database.ts";
import type { Standing } from "../store/run-store.ts";
import { stopTurn, type Turn } from "../store/writes.ts";
import type { Queue } from "./queue.ts";

const liveFiles = /^(report\.json|events\.jsonl)$/;
const pollMs = 250;
const quietMs = 10_000;

/** Offers an open turn to the workers, and relays its events after the first `told` until it closes. */
export async function follow(
  queue: Queue,
  host: Host,
  turn: Turn,
  told: number,
  stop: AbortSignal,
): Promise<RunReport> {
  const { site } = queue;
  const folder = RunFolder.named(site.root, turn.run);
  const relay = () => {
    const events = folder.readEvents();
    for (const event of events.slice(told)) host.onEvent(event);
    told = events.length;
    host.onEvent({ type: "run.saved", report: folder.readReport() });
  };

  let last: Standing | undefined;
  let quietSince = performance.now();
  try {
    relay();
    await queue
      .offer(turn)
      .catch((error) => site.onNotice(`${error.message} The workers will find the run later.`));
    for (;;) {
      if (stop.aborted) await stopTurn(site.database, turn);
      const standing = await site.store.standingOf(turn.run);
      if (!standing || standing.discarded)
        throw new UsageError(`The run ${turn.run} has been discarded.`, "Start another.");
      if (last?.claims && standing.claims > last.claims)
        site.onNotice(`The worker ${standing.worker} has taken over.`);
      const isNews = standing.revision !== last?.revision;
      last = standing;
      // Someone else may have stopped this turn and opened the next.
      if (!standing.isOpen || (standing.turn !== turn.turn && stop.aborted)) break;
      if (isNews) await pullFiles(site, standing, liveFiles).then(relay);
      const isQuiet = performance.now() - quietSince > quietMs;
      if (isQuiet && !isNews) await explainWait(queue, standing);
      if (isQuiet || isNews) quietSince = performance.now();
      await delay(pollMs);
    }
    const { obstacle } = await pullRun(site, last);
    if (obstacle) site.onNotice(`${obstacle.message} ${obstacle.next}`);
  } catch (error) {
    if (!(error instanceof Unreachable)) throw error;
    throw new UsageError(
      error.message,
      `The run goes on when it is back. Follow it with: baton resume ${turn.run}`,
    );
  }

  relay();
  const report = folder.readReport();
  if (last.refused && report.error) throw new UsageError(report.error.message, report.error.next);
  return report.status === "running" ? interrupted(report) : report;
}

async function explainWait(queue: Queue, { claims }: Standing): Promise<void> {
  const { onNotice } = queue.site;
  try {
    if (!(await queue.hasWorker())) onNotice("No worker is polling. The run waits for one: baton worker");
    else if (claims === 0) onNotice("Waiting for a worker to be free.");
  } catch (error) {
    onNotice((error as Error).message);
  }
}
