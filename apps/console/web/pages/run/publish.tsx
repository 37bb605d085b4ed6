import type { RunReport } from "@baton-orchestrator/runtime";
import type { PublishReport } from "@baton-orchestrator/runtime/publish";
import { useState } from "preact/hooks";
import { post } from "../../api.ts";
import { webAddress } from "../../format.ts";
import { type Action, useResource } from "../../hooks.ts";
import { Confirm } from "../../parts/confirm.tsx";
import { Mark, type Tone } from "../../parts/mark.tsx";
import { Note, ProblemNote, Waiting } from "../../parts/states.tsx";
import { ShutGates } from "./gates.tsx";

type PullRequest = PublishReport["pullRequests"][number];
type Publishing = ReturnType<typeof usePublishing>;

export function usePublishing({ run, verified }: RunReport, action: Action) {
  const [outcome, setOutcome] = useState<PublishReport>();
  const [isGoing, setGoing] = useState(false);
  // Each reading asks the forge.
  const states = useResource<PullRequest[]>(`runs/${run}/pull-requests`, { everyMs: () => 30_000 });
  const publish = (overrides: Record<string, string> = {}) =>
    action.perform(async () => {
      setGoing(true);
      setOutcome(undefined);
      try {
        setOutcome(await post(`runs/${run}/publish`, { draft: !verified, overrides }));
      } finally {
        setGoing(false);
        states.reload();
      }
    });
  const pullRequests = (states.isLoading && outcome ? outcome.pullRequests : states.value) ?? [];
  return { outcome, isGoing, pullRequests, publish };
}

export function PublishButton(props: { report: RunReport; publishing: Publishing; isBusy: boolean }) {
  const { report, publishing, isBusy } = props;
  const verb = report.verified ? "Publish" : "Publish as drafts";
  const label = publishing.pullRequests.length > 0 ? "Publish again…" : "Publish…";
  return (
    <Confirm
      {...{ label, verb }}
      title="Publish this run?"
      kind="primary"
      disabled={isBusy}
      onConfirm={publishing.publish}
    >
      <p>
        Baton pushes its branch in {report.changes.map(({ repo }) => repo).join(", ")}, and opens or updates a
        pull request in each. If a base has moved, it first redoes the change there. It merges nothing.
      </p>
      <p class="quiet">A repository with no forge gets a patch file instead.</p>
      {!report.verified && <p class="warn">The run is not verified, so its pull requests will be drafts.</p>}
    </Confirm>
  );
}

/** What the last publishing did, and how the pull requests stand. */
export function Published({ publishing, isBusy }: { publishing: Publishing; isBusy: boolean }) {
  const { outcome, isGoing, pullRequests, publish } = publishing;
  if (isGoing) return <Waiting>Checking the merge order, and publishing</Waiting>;
  const { deliveries = [], warnings = [], mergeOrder, isRedoing } = outcome?.publishing ?? {};
  const patches = deliveries.filter(({ patch }) => patch);
  const together = mergeOrder?.steps.filter((step) => step.length > 1) ?? [];
  return (
    <>
      {isRedoing ? (
        <p class="footnote">
          The base has moved, so the change is being redone. Publish again once the run is done.
        </p>
      ) : outcome?.status === "blocked" ? (
        <ShutGates gates={outcome.gates} isBusy={isBusy} onRetry={publish} />
      ) : (
        <ProblemNote problem={outcome?.error} />
      )}
      {pullRequests.length + patches.length > 0 && (
        <Note
          tone="good"
          title={`${pullRequests.length > 0 ? "Pull requests" : "Patches"}, in the order to merge`}
        >
          <ol class="rows">
            {pullRequests.map((each) => (
              <PullRequestRow key={each.repo} {...each} />
            ))}
            {patches.map(({ repo, patch }) => (
              <li key={repo}>
                <Mark tone="good" />
                <b>{repo}</b>
                <code class="selects">{patch}</code>
              </li>
            ))}
          </ol>
          {[...together.map((step) => `Merge ${step.join(" and ")} together.`), ...warnings].map(
            (warning) => (
              <p key={warning} class="warn">
                {warning}
              </p>
            ),
          )}
        </Note>
      )}
    </>
  );
}

const tones: Record<PullRequest["state"], Tone> = {
  open: "idle",
  merged: "good",
  closed: "skip",
  none: "warn",
  unknown: "warn",
};

function PullRequestRow({
  repo,
  number,
  url,
  state,
  draft,
  ci,
  failedChecks,
  edited,
  reviewers,
  reason,
}: PullRequest) {
  const facts = [
    state === "none" ? "not opened" : state === "open" && draft ? "draft" : state,
    ci !== "none" &&
      ci !== "unknown" &&
      `CI ${ci}${failedChecks.length > 0 ? `: ${failedChecks.join(", ")}` : ""}`,
    edited && "edited by a person",
    reviewers.length > 0 && `for ${reviewers.join(", ")}`,
    reason,
  ];
  return (
    <li>
      <Mark tone={state === "open" && ci === "failed" ? "bad" : tones[state]} />
      <a href={webAddress(url)} target="_blank" rel="noreferrer">
        {number === undefined ? repo : `${repo} #${number}`}
      </a>
      <span class="quiet">{facts.filter(Boolean).join(" · ")}</span>
    </li>
  );
}
