import {
  type ClusterWorkspace,
  configName,
  readClusterWorkspace,
  readConfig,
  requireWorkspace,
} from "@baton-orchestrator/repos";
import { UsageError } from "@baton-orchestrator/sdk/host";
import type { LogEntry } from "@baton-orchestrator/temporal/worker";
import { type CommonFlags, explain } from "../output.ts";
import { count, printable } from "../render/style.ts";
import { bin, shipped, temporalWorkflow } from "../shipped.ts";

interface WorkerFlags extends CommonFlags {
  concurrency: number;
  grace: number;
  turn?: string[];
}

const write = (line: string) => process.stdout.write(`${line}\n`);

export async function worker({ concurrency, grace, turn, json }: WorkerFlags): Promise<void> {
  const root = requireWorkspace(process.cwd());
  const workspace = readClusterWorkspace(root);
  if (!workspace)
    throw new UsageError(
      `${configName} names no cluster, so there is no queue to take runs from.`,
      'Add: cluster: { postgres: "postgres://USER@HOST/DATABASE", temporal: "HOST:7233" }',
    );
  if (turn) return takeTurnAndExit(workspace, turn);

  // A missing clone should stop the worker, not each run that it takes.
  readConfig(root);
  const stopping = new AbortController();
  const stop = () => (stopping.signal.aborted ? process.exit(130) : stopping.abort());
  process.on("SIGINT", stop).on("SIGTERM", stop);
  const { serve } = await import("@baton-orchestrator/temporal/worker");
  await serve({
    workspace,
    concurrency,
    graceSeconds: grace,
    workflowFile: temporalWorkflow,
    commandFor: ({ run, turn }, name) => [process.execPath, bin, "worker", "--turn", run, turn, name],
    log: (entry) => {
      const at = new Date().toISOString();
      write(json ? JSON.stringify({ version: 1, at, ...entry }) : `${at.slice(0, 19)}Z  ${describe(entry)}`);
    },
    stop: stopping.signal,
  });
}

/** A turn that was lost may still be running commands, which end with this process. */
async function takeTurnAndExit(workspace: ClusterWorkspace, [run = "", turn = "", worker = ""]: string[]) {
  const { takeTurn } = await import("@baton-orchestrator/temporal/turn");
  const log = (entry: LogEntry) => write(JSON.stringify(entry));
  const isClosed = await takeTurn({ workspace, shipped, run, turn, worker, log }).catch((error) => {
    log({ type: "notice", run, message: explain(error).message });
    return false;
  });
  process.stdout.write("", () => process.exit(isClosed ? 0 : 1));
}

function describe(entry: LogEntry): string {
  switch (entry.type) {
    case "worker.ready":
      return `Worker ${entry.worker} takes ${count(entry.concurrency, "run")} at a time from the queue "${entry.queue}".`;
    case "worker.stopping":
      return `Stopping. Runs have ${entry.graceSeconds} s to end before they go to other workers. Ctrl-C again stops at once.`;
    case "worker.stopped":
      return "Stopped.";
    case "turn.started":
      return `${entry.run}  ${entry.attempt > 1 ? `taken over, attempt ${entry.attempt}` : "started"}`;
    case "turn.ended":
      return `${entry.run}  ${entry.status}`;
    case "turn.lost":
      return `${entry.run}  stopped here`;
    case "notice":
      return [entry.run, printable(entry.message)].filter(Boolean).join("  ");
  }
}
