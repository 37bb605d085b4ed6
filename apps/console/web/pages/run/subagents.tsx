import type { Usage } from "@baton-orchestrator/core";
import type { Given } from "@baton-orchestrator/runtime";
import { count, duration, inWords, number } from "../../format.ts";
import { useResource } from "../../hooks.ts";
import { Fold } from "../../parts/fold.tsx";
import { Empty, Loaded } from "../../parts/states.tsx";
import { attemptTimes, type Progress } from "./progress.ts";

const costOf = (usage: Usage | undefined) =>
  usage?.modelCalls
    ? `${count(usage.modelCalls, "model call")}, ${number(usage.inputTokens)} tokens in, ${number(usage.outputTokens)} out`
    : "no model call";

export function Subagents({ progress }: { progress: Progress }) {
  const { run, phases, usage } = progress.report;
  const given = useResource<Given[]>(`runs/${run}/given`, {
    version: progress.events.filter(({ type }) => type.startsWith("subagent.")).length,
  });
  if (phases.every(({ attempts, status }) => attempts === 0 && status !== "skipped"))
    return <Empty title="No subagent has worked yet">They begin when the gates are clear.</Empty>;
  return (
    <Loaded resource={given}>
      {(all) => (
        <>
          <p class="lead">
            Each subagent starts afresh, with only what is listed here. In all: {costOf(usage)}.
          </p>
          {phases.map((phase, entry) => {
            const attempts = all.filter((attempt) => attempt.entry === entry);
            const ms = attemptTimes(progress, entry).reduce((sum, each) => sum + each, 0);
            const summary = (
              <>
                <b>{[phase.subagent, phase.action].filter(Boolean).join(": ")}</b>
                <span class="quiet">{phase.name}</span>
                <span class="figure quiet">
                  {phase.attempts > 0 ? `${duration(ms)} · ${costOf(phase.usage)}` : phase.status}
                </span>
              </>
            );
            return (
              <Fold key={entry} kind="entry" summary={summary}>
                {attempts.map((attempt, index) => (
                  <Attempt key={attempt.at} attempt={attempt} position={index + 1} />
                ))}
                {attempts.length === 0 && (
                  <p class="quiet">{inWords(phase.reason ?? "nothing is on record")}.</p>
                )}
              </Fold>
            );
          })}
        </>
      )}
    </Loaded>
  );
}

function Attempt({ attempt, position }: { attempt: Given; position: number }) {
  const { engine, instructions, knowledge, inputs, sites, results, diagnosis, messages } = attempt;
  const pairsOf = (item: object) => Object.entries(item).map((pair) => pair.join(": "));
  const parts = [
    ["Inputs", inputs.map((item) => pairsOf(item).join("\n")).join("\n\n")],
    [
      "Sites",
      sites.map(({ action, file, line, reason }) => `${action} ${file}:${line}  ${reason}`).join("\n"),
    ],
    ["Why the last attempt did not do", diagnosis],
    ...Object.entries(results).map(([name, result]) => [
      `Result of ${name}`,
      JSON.stringify(result, null, 2),
    ]),
    ["Instructions", instructions],
    ...knowledge.map(({ name, prose }) => [`Knowledge: ${name}`, prose]),
    ...messages.map(({ role, text }, index) => [`Message ${index + 1}: ${role}`, text]),
  ];
  return (
    <section class="attempt">
      <h3>
        Attempt {position}, by {engine}
      </h3>
      {parts.map(
        ([title, text], index) =>
          text && (
            <Fold key={title} summary={title} startsOpen={index < 3}>
              <pre>{text}</pre>
            </Fold>
          ),
      )}
    </section>
  );
}
