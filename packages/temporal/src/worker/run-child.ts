import { createInterface } from "node:readline";
import { redact, startGroup } from "@baton-orchestrator/repos";
import type { Context } from "@temporalio/activity";
import { entrySchema, type Log } from "./log.ts";

const quoted = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;

/**
 * Runs a turn in a process that dies with this one. The runtime blocks its event loop, which here
 * would stop the heartbeats, and keeps state that two runs cannot share.
 */
export async function runChild(
  argv: string[],
  cwd: string,
  run: string,
  activity: Context,
  log: Log,
): Promise<void> {
  const { startToCloseTimeoutMs, heartbeatTimeoutMs = 0 } = activity.info;
  const child = startGroup(`exec ${argv.map(quoted).join(" ")}`, {
    cwd,
    timeoutMs: startToCloseTimeoutMs,
    isBaton: true,
  });
  // Plugins may print too.
  const relay = (line: string) => log(entryIn(line) ?? { type: "notice", run, message: redact(line) });
  for (const input of [child.stdout, child.stderr]) createInterface({ input }).on("line", relay);

  const beat = setInterval(() => activity.heartbeat(), Math.min(heartbeatTimeoutMs / 4, 1000));
  activity.cancelled.catch(child.kill);
  const { exitCode } = await child.ended.finally(() => clearInterval(beat));
  if (exitCode === 0) return;
  if (exitCode === null) log({ type: "turn.lost", run });
  throw new Error(
    `The turn's process ${exitCode === null ? "was killed" : "left it open"}. See the worker's log.`,
  );
}

function entryIn(line: string) {
  try {
    return entrySchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}
