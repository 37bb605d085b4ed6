import type { CheckResult, PhaseResult } from "@baton-orchestrator/core";
import { count, duration } from "../../format.ts";
import { useResource } from "../../hooks.ts";
import { Copy } from "../../parts/copy.tsx";
import { Fold } from "../../parts/fold.tsx";
import { Mark, type Tone } from "../../parts/mark.tsx";
import { Markdown } from "../../parts/markdown.tsx";
import { Sites } from "../../parts/sites.tsx";
import { Gates } from "./gates.tsx";
import { attemptTimes, atWork, type Progress } from "./progress.ts";

const tones: Record<PhaseResult["status"], Tone> = {
  pending: "idle",
  done: "good",
  skipped: "skip",
  failed: "bad",
  "needs-input": "warn",
};
const outcomes: Record<CheckResult["outcome"], [Tone, string]> = {
  passed: ["good", ""],
  failed: ["bad", "failed"],
  "timed-out": ["bad", "timed out"],
  "failed-on-base": ["warn", "fails on the base too"],
  "ran-nothing": ["warn", "ran no test"],
};

export function Overview({ progress }: { progress: Progress }) {
  const { inputs, gates, checks, notes, sites, phases } = progress.report;
  return (
    <>
      <Documents progress={progress} />
      <div class="columns">
        <section>
          <h2>Phases</h2>
          {phases.length > 0 ? (
            <Phases progress={progress} />
          ) : (
            <p class="quiet">None until there is a workflow.</p>
          )}
          {checks.length > 0 && <Checks checks={checks} />}
        </section>
        <section>
          {Object.keys(inputs).length > 0 && <h2>Inputs</h2>}
          <dl>
            {Object.entries(inputs).map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{[value].flat().join(", ")}</dd>
              </div>
            ))}
          </dl>
          <h2>Gates</h2>
          {gates.length > 0 ? (
            <Gates gates={gates} />
          ) : (
            <p class="quiet">
              {phases.some(({ attempts }) => attempts > 0) ? "None applies." : "None has been asked."}
            </p>
          )}
          {notes.length > 0 && <h2>Notes</h2>}
          {notes.map((note) => (
            <p key={note} class="message quiet">
              {note}
            </p>
          ))}
        </section>
      </div>
      {sites.length > 0 && (
        <Fold
          summary={`${count(sites.length, "place")} found`}
          startsOpen={progress.report.status === "planned"}
        >
          <Sites sites={sites} />
        </Fold>
      )}
    </>
  );
}

function Phases({ progress }: { progress: Progress }) {
  const { phases, status } = progress.report;
  const [working, last] = [atWork(progress), progress.events.at(-1)];
  const live = working && phases.findIndex((phase) => ["pending", "needs-input"].includes(phase.status));
  const command = status === "running" && last?.type === "command.started" ? last.command : undefined;
  return (
    <ol class="rows phases" aria-label="Phases">
      {phases.map((phase, entry) => {
        const ms = attemptTimes(progress, entry).reduce((sum, each) => sum + each, 0);
        const by = phase.engine === "precedent" ? "" : `by ${phase.engine}`;
        const how = [by, phase.attempts > 1 && count(phase.attempts, "attempt"), phase.reason].filter(
          Boolean,
        );
        return (
          <li key={entry}>
            <span class="phase quiet">{phase.name !== phases[entry - 1]?.name && phase.name}</span>
            <Mark
              tone={entry === live ? "live" : tones[phase.status]}
              label={entry === live ? "at work" : phase.status}
            />
            <b>{phase.subagent}</b>
            {entry === live && command ? (
              <code class="command quiet">{command}</code>
            ) : (
              <span class="quiet">{how.join(" · ")}</span>
            )}
            <span class="figure quiet">{phase.status === "done" && duration(ms)}</span>
          </li>
        );
      })}
      {command && !working && (
        <li>
          <span class="phase quiet">Verify</span>
          <Mark tone="live" label="at work" />
          <b>checks</b>
          <code class="command quiet">{command}</code>
        </li>
      )}
    </ol>
  );
}

function Checks({ checks }: { checks: CheckResult[] }) {
  return (
    <>
      <h2>Checks on the final commits</h2>
      <ul class="rows" aria-label="Checks">
        {checks.map(({ stage, command, outcome, durationMs }) => (
          <li key={`${stage} ${command}`}>
            <Mark tone={outcomes[outcome][0]} label={outcome} />
            <b>{stage}</b>
            <span>
              <code class="quiet">{command}</code> {outcomes[outcome][1]}
            </span>
            <span class="figure quiet">{duration(durationMs)}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

function Documents({ progress: { report, events } }: { progress: Progress }) {
  const hasAny = report.documents.length > 0 || report.handoff;
  const { value = [] } = useResource<{ name: string; text: string; isBrief: boolean }[]>(
    hasAny ? `runs/${report.run}/documents` : undefined,
    { version: events.length },
  );
  return (
    <>
      {value.map(({ name, text, isBrief }) => (
        <Fold key={name} kind="entry" summary={<b>{isBrief ? "The brief" : name}</b>} startsOpen>
          <Copy text={text} />
          <Markdown text={text} />
        </Fold>
      ))}
    </>
  );
}
