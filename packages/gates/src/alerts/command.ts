import type { GateRun } from "@baton-orchestrator/sdk";
import type { Alert } from "./alert.ts";
import type { Source } from "./options.ts";

/** Exit 0 is clear. Exit 1 is blocked, with an alert on each line of the output. Any other end is no answer. */
export async function askCommand(
  command: string,
  { timeoutSeconds }: Source,
  run: GateRun,
): Promise<Alert[]> {
  const { exitCode, timedOut, output } = await run.exec(command, { timeoutMs: timeoutSeconds * 1000 });
  const lines = output.split(/\s*\n\s*/).filter(Boolean);
  if (timedOut) throw new Error(`it took more than ${timeoutSeconds} s`);
  if (exitCode === 0) return [];
  if (exitCode !== 1)
    throw new Error(
      [exitCode ? `it exited with ${exitCode}` : "it was killed", ...lines.slice(-1)].join(", "),
    );
  return (lines.length > 0 ? lines : [`${command} exited with 1`]).map((line) => ({
    // A count or a time in the line changes from one asking to the next, and the alert is still the same.
    id: `${command}: ${line.replaceAll(/(?<![\w#-])\d[\d.,]*/g, "N")}`,
    name: line.slice(0, 60),
    description: line,
    labels: {},
  }));
}
