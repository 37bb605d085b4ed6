import type { RunSummary } from "@baton-orchestrator/runtime";
import { ago } from "../format.ts";
import { Status } from "./mark.tsx";

export function RunList({ runs }: { runs: RunSummary[] }) {
  return (
    <ol class="runs" aria-label="Runs">
      {runs.map(({ run, status, verified, request, workflow, askedBy, startedAt }) => (
        <li key={run}>
          <a href={`#/runs/${run}`}>
            <Status status={status} verified={verified} />
            <span class="request">{request || `The run ${run} cannot be read`}</span>
            <span class="quiet">{workflow}</span>
            <span class="quiet">{askedBy}</span>
            <time class="quiet" dateTime={startedAt} title={startedAt}>
              {ago(startedAt)}
            </time>
          </a>
        </li>
      ))}
    </ol>
  );
}
