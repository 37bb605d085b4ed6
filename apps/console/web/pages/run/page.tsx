import { call, post } from "../../api.ts";
import { ago, duration, inWords } from "../../format.ts";
import { type Action, useAction, useResource, useTitle } from "../../hooks.ts";
import { Confirm } from "../../parts/confirm.tsx";
import { Status } from "../../parts/mark.tsx";
import { Pipeline } from "../../parts/pipeline.tsx";
import { Empty, Loaded, ProblemNote } from "../../parts/states.tsx";
import { stationsOfRun } from "../../parts/stations.ts";
import { Tabs } from "../../parts/tabs.tsx";
import { Attention } from "./attention.tsx";
import { Changes } from "./changes.tsx";
import { Overview } from "./overview.tsx";
import type { Act, Progress } from "./progress.ts";
import { Proof } from "./proof.tsx";
import { PublishButton, Published, usePublishing } from "./publish.tsx";
import { Steps } from "./steps.tsx";
import { Subagents } from "./subagents.tsx";

const views = { "": Overview, changes: Changes, proof: Proof, subagents: Subagents };

export function RunPage({ id, tab }: { id: string; tab: string }) {
  const resource = useResource<Progress>(`runs/${encodeURIComponent(id)}/progress`, {
    everyMs: ({ report, working }) => (report.status === "running" || working ? 350 : 2000),
  });
  useTitle(resource.value?.report.request ?? id);
  if (resource.error?.status === 404)
    return (
      <Empty title={resource.error.message}>
        It may have been discarded. <a href="#/runs">See all runs</a>
      </Empty>
    );
  return (
    <Loaded resource={resource}>
      {(progress) => <Run {...{ progress, tab }} reload={resource.reload} />}
    </Loaded>
  );
}

function Run({ progress, tab, reload }: { progress: Progress; tab: string; reload(): void }) {
  const { report, events, working } = progress;
  const { run, request, status, verified, workflow, askedBy, approvedBy, timing, changes } = report;
  const action = useAction();
  const act: Act = (verb, body) => {
    // The button that was pressed is about to go, and the focus must not go with it.
    document.querySelector("main")?.focus({ preventScroll: true });
    action.perform(() => post(`runs/${run}/${verb}`, body).finally(reload));
  };
  const publishing = usePublishing(report, action);
  const isBusy = action.isBusy || working !== undefined || status === "running";
  const [current = "", View = Overview] = Object.entries(views).find(([name]) => name === tab) ?? [];
  const facts = [
    workflow && inWords(workflow),
    [askedBy ? `Asked by ${askedBy}` : "Asked", ago(events[0]?.at ?? "")].join(" "),
    approvedBy && `Approved by ${approvedBy}`,
    status === "done" && timing && `Took ${duration(timing.totalMs)}`,
  ];

  return (
    <>
      <header class="heading run">
        <div>
          <h1>{request}</h1>
          <p class="facts">
            <output>
              <Status status={status} verified={verified} />
            </output>
            {status === "done" && !verified && changes.length > 0 && <b class="warn">Not verified</b>}
            {facts.map((fact) => fact && <span key={fact}>{fact}</span>)}
            <code>{run}</code>
          </p>
        </div>
        <div class="buttons">
          {working && status === "running" ? (
            <button type="button" onClick={() => act("stop")}>
              Stop
            </button>
          ) : (
            <Discard {...{ progress, action, isBusy }} />
          )}
          {status === "done" && changes.length > 0 && <PublishButton {...{ report, publishing, isBusy }} />}
        </div>
      </header>
      <ProblemNote problem={action.problem} />
      <Attention {...{ report, act, isBusy }} />
      <Published {...{ publishing, isBusy }} />
      <Steps progress={progress} />
      <Pipeline stations={stationsOfRun(progress)} />
      <Tabs
        label="Parts of the run"
        tabs={Object.keys(views).map((name) => ({
          label: inWords(name || "overview"),
          href: `#/runs/${run}/${name}`,
          isCurrent: name === current,
          count: name === "changes" ? changes.flatMap(({ files }) => files).length : undefined,
        }))}
      />
      <View {...{ progress, act, isBusy }} />
    </>
  );
}

function Discard({ progress, action, isBusy }: { progress: Progress; action: Action; isBusy: boolean }) {
  const { run, changes } = progress.report;
  const discard = () =>
    action.perform(async () => {
      await call(`runs/${run}`, { method: "DELETE" });
      location.replace("#/runs");
    });
  return (
    <Confirm
      label="Discard…"
      title="Discard this run?"
      verb="Discard"
      kind="danger"
      disabled={isBusy}
      onConfirm={discard}
    >
      <p>
        This deletes the run
        {changes.length > 0 && `, and its local branch in ${changes.map(({ repo }) => repo).join(", ")}`}.
        Baton refuses if a person's work would go with it. What was published stays on the forge.
      </p>
    </Confirm>
  );
}
