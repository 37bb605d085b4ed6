import type { RunSummary } from "@baton-orchestrator/runtime";
import type { Preview } from "@baton-orchestrator/runtime/preview";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Catalogue, Workspace } from "../../../src/schemas/workspace.ts";
import { post } from "../../api.ts";
import { count, filled, linesOf } from "../../format.ts";
import { useAction, useResource, useTitle } from "../../hooks.ts";
import { ExamplesField } from "../../parts/field.tsx";
import { Fold } from "../../parts/fold.tsx";
import { Pipeline } from "../../parts/pipeline.tsx";
import { RunList } from "../../parts/run-list.tsx";
import { Sites } from "../../parts/sites.tsx";
import { ProblemNote, Waiting } from "../../parts/states.tsx";
import { plannedStations } from "../../parts/stations.ts";
import { openRun } from "../../route.ts";
import { Reading } from "./reading.tsx";
import { Suggestions, selectBlank } from "./suggestions.tsx";

export function RequestPage({ workspace, initial }: { workspace: Workspace; initial: string }) {
  useTitle("Request");
  const [request, setRequest] = useState(initial);
  const [answers, setAnswers] = useState<Record<string, string>>({});
  const [examples, setExamples] = useState("");
  const box = useRef<HTMLTextAreaElement>(null);
  const isBlank = request.trim() === "";
  const asked = { request, answers: filled(answers) };
  const preview = useResource<Preview>(isBlank ? undefined : "preview", { body: asked, delayMs: 120 });
  const workflows = useResource<Catalogue>("catalogue").value?.workflows ?? [];
  const starting = useAction();
  const reading = isBlank ? undefined : preview.value;

  useLayoutEffect(() => box.current?.focus(), []);
  // Answers belong to the workflow that asked for them.
  useLayoutEffect(
    () => setAnswers(({ workflow = "" }) => ({ workflow: isBlank ? "" : workflow })),
    [reading?.workflow, isBlank],
  );

  const canStart = Boolean(reading?.workflow) && !reading?.error && !starting.isBusy;
  const start = (mode: "run" | "plan") =>
    starting.perform(async () =>
      openRun(await post("runs", { ...asked, mode, examples: linesOf(examples) })),
    );
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing || event.shiftKey) return;
    if (event.ctrlKey || event.metaKey) {
      if (canStart) start("run");
    } else if (event.target === box.current) {
      event.preventDefault();
      document.querySelector<HTMLElement>(".missing :is(input, select), .composer .primary")?.focus();
    }
  };
  const suggest = (form: string) => {
    setRequest(form);
    requestAnimationFrame(() => box.current && selectBlank(box.current));
  };

  return (
    <>
      <h1>
        <label for="request">What should change?</label>
      </h1>
      <form class="composer" onKeyDown={onKeyDown} onSubmit={(event) => event.preventDefault()}>
        <textarea
          id="request"
          ref={box}
          rows={1}
          maxLength={4000}
          value={request}
          placeholder="Say it in your own words"
          spellcheck={false}
          onInput={(event) => setRequest(event.currentTarget.value)}
        />
        {!isBlank && !reading && !preview.error && <Waiting>Reading the repositories</Waiting>}
        {reading && <Reading {...{ reading, workflows, answers }} onAnswers={setAnswers} />}
        {reading?.workflow && !reading.error && (
          <footer>
            <Fold summary="Give examples for the proof to check">
              <ExamplesField value={examples} onInput={setExamples} />
            </Fold>
            <div class="buttons">
              <span class="quiet">Work goes to new branches. Nothing is pushed.</span>
              <button type="button" disabled={!canStart} onClick={() => start("plan")}>
                Save as a plan
              </button>
              <button
                type="button"
                class="primary"
                title="Ctrl+Enter"
                disabled={!canStart}
                onClick={() => start("run")}
              >
                {starting.isBusy ? "Starting…" : "Start the run"}
              </button>
            </div>
          </footer>
        )}
      </form>
      <ProblemNote problem={starting.problem ?? preview.error?.problem} />
      {isBlank && <Suggestions onPick={suggest} />}

      <h2>{reading?.sites.length ? "Where it would go" : "Your pipeline"}</h2>
      <Pipeline stations={plannedStations(workspace.stages, reading?.sites)} />
      {reading && reading.sites.length > 0 && (
        <Fold summary={`${count(reading.sites.length, "place")} found`}>
          <Sites sites={reading.sites} />
        </Fold>
      )}
      {isBlank && <RecentRuns />}
    </>
  );
}

function RecentRuns() {
  const { value: runs = [] } = useResource<RunSummary[]>("runs?limit=5", { everyMs: () => 5000 });
  if (runs.length === 0) return null;
  return (
    <>
      <h2>Recent runs</h2>
      <RunList runs={runs} />
    </>
  );
}
