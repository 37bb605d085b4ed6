import { Console } from "node:console";
import type { RunEvent } from "@baton-orchestrator/core";

/** Set for a command that `baton mcp` or `baton serve` started, with a channel back to it. */
export const relayVariable = "BATON_SERVER_CALL";

export interface Progress {
  run: string;
  line: string;
}

const isServerCall = Boolean(process.env[relayVariable] && process.send);

/** In such a command, keeps what a third party's subagent logs out of the JSON that the server reads. */
export function keepLogsFromServer(): void {
  if (isServerCall) globalThis.console = new Console(process.stderr);
}

/** In such a command, sends the server a line for each event, and ends the run when the server has gone. */
export function relayToServer(): (event: RunEvent) => void {
  if (!isServerCall) return () => {};
  process.once("disconnect", () => process.kill(process.pid, "SIGTERM"));
  // The listener must not keep a finished command alive.
  process.channel?.unref();

  let run = "";
  return (event) => {
    const begins = event.type === "run.saved" && run === "";
    if (begins) run = event.report.run;
    const line = begins ? "started" : describe(event);
    // The callback takes the error of a closed channel.
    if (line) process.send?.({ run, line } satisfies Progress, () => {});
  };
}

function describe(event: RunEvent): string | undefined {
  switch (event.type) {
    case "step.started":
      return `step ${event.step}`;
    case "subagent.started":
      return `${event.subagent} started, by ${event.engine}`;
    case "subagent.finished":
      return `${event.result.subagent} ${event.result.status}`;
    case "subagent.blamed":
      return `back to ${event.subagent}: ${event.message.split("\n")[0]}`;
    case "command.started":
      return `${event.stage} runs ${event.command}`;
    case "command.finished":
      return `${event.stage} ${event.passed ? "passed" : "failed"}`;
    default:
      return undefined;
  }
}
