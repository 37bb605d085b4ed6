import type { RunEvent } from "@baton-orchestrator/core";
import { count, seconds, styleFor } from "./style.ts";

const { stderr } = process;
const style = styleFor(stderr);

const stepNames: Record<string, string> = {
  read: "reading the request",
  "check-duplicate": "looking for a duplicate",
  collect: "collecting inputs",
  discover: "finding sites",
  gate: "checking gates",
};

/** Shows a run as it goes, on standard error. In a terminal, the last line says what is happening now. */
export function progress(): { onEvent(event: RunEvent): void; clear(): void } {
  let phase = "";
  let commands: string[] = [];
  let verifying = false;
  const clear = () => {
    if (stderr.isTTY) stderr.write("\r\x1B[K");
  };
  const now = (text: string) => {
    clear();
    if (stderr.isTTY)
      stderr.write(style.dim(`  … ${text.replaceAll(/\s+/g, " ")}`.slice(0, (stderr.columns || 80) - 1)));
  };
  const line = (text: string) => {
    clear();
    stderr.write(`${text}\n`);
  };
  const heading = (name: string) => {
    if (name !== phase) line(style.bold(name));
    phase = name;
  };

  const onEvent = (event: RunEvent): void => {
    switch (event.type) {
      case "step.started":
        verifying = event.step === "verify";
        if (!verifying) now(stepNames[event.step] ?? event.step);
        break;
      case "subagent.started":
        verifying = false;
        heading(event.phase);
        now(`${event.subagent}, by ${event.engine}`);
        break;
      case "command.started":
        if (verifying) heading("Checks and proof");
        now(`${event.stage}: ${event.command}`);
        break;
      case "command.finished": {
        const text = `${event.passed ? style.good("✓") : style.bad("✗")} ${event.stage.padEnd(15)} ${style.dim(`${event.command}  ${seconds(event.durationMs)}`)}`;
        if (verifying) line(`  ${text}`);
        else commands.push(`    ${text}`);
        break;
      }
      case "subagent.blamed":
        line(`  ${style.warn("↩")} back to ${event.subagent}: ${event.message.split("\n")[0]}`);
        break;
      case "subagent.finished": {
        const { subagent, status, engine, attempts, reason } = event.result;
        const mark = {
          done: style.good("✓"),
          skipped: style.dim("–"),
          failed: style.bad("✗"),
          pending: style.warn("…"),
          "needs-input": style.warn("?"),
        }[status];
        const edits =
          event.files.length > 0
            ? `${count(event.files.length, "file")}, by ${engine}${attempts > 1 ? `, attempt ${attempts}` : ""}`
            : "";
        const detail = [edits, status === "skipped" ? `skipped: ${reason}` : reason]
          .filter(Boolean)
          .join("; ");
        line(`  ${mark} ${subagent.padEnd(15)} ${style.dim(detail)}`.trimEnd());
        commands.forEach(line);
        commands = [];
        break;
      }
    }
  };
  return { onEvent, clear };
}
