import { Mark, type Tone } from "../../parts/mark.tsx";
import type { Progress } from "./progress.ts";

const steps = {
  read: "Read",
  "check-duplicate": "Check for a duplicate",
  collect: "Collect inputs",
  discover: "Discover",
  gate: "Gates",
  delegate: "Delegate",
  verify: "Verify",
};
const names = Object.keys(steps);

const said: Record<Tone, string> = {
  good: "done",
  bad: "failed",
  warn: "waiting",
  live: "going",
  idle: "not begun",
  skip: "stopped",
};
const endings: Record<string, Tone> = {
  running: "live",
  failed: "bad",
  exists: "skip",
  done: "good",
  planned: "good",
};

export function Steps({ progress }: { progress: Progress }) {
  const at = names.indexOf(currentStep(progress));
  const here = endings[progress.report.status] ?? "warn";
  return (
    <ol class="steps" aria-label="The seven steps">
      {Object.values(steps).map((label, index) => {
        const tone = index < at ? "good" : index === at ? here : "idle";
        return (
          <li key={label} class={tone} aria-current={index === at ? "step" : undefined}>
            <Mark tone={tone} label={said[tone]} />
            {label}
          </li>
        );
      })}
    </ol>
  );
}

function currentStep({ report, events }: Progress): string {
  if (report.status === "done") return "verify";
  // Discovery goes on while a question is open, but the run waits for the answer.
  if (report.missing.length > 0) return report.workflow ? "collect" : "read";
  const last = events.findLast(({ type }) => type === "step.started" || type === "subagent.started");
  return last?.type === "step.started" ? last.step : last ? "delegate" : "read";
}
