import type { Stats } from "@baton-orchestrator/runtime/stats";
import { count, duration, inWords, number, percent } from "../format.ts";
import { useResource, useTitle } from "../hooks.ts";
import { Empty, Loaded } from "../parts/states.tsx";
import { Meter, Table } from "../parts/table.tsx";
import { LandingChart } from "./landing-chart.tsx";

export function LandingPage() {
  useTitle("Landing rate");
  const stats = useResource<Stats>("stats");
  return (
    <>
      <header class="heading">
        <h1>Landing rate</h1>
        <button type="button" disabled={stats.isLoading} onClick={stats.reload}>
          {stats.isLoading ? "Counting…" : "Count again"}
        </button>
      </header>
      <Loaded resource={stats} waiting="Finding out what has merged">
        {(value) => (
          <>
            <Figures stats={value} />
            {value.notes.map((note) => (
              <p key={note} class="footnote">
                {note}
              </p>
            ))}
          </>
        )}
      </Loaded>
    </>
  );
}

function Figures({ stats: { total, series, byWorkflow, byEngine, bySubagent, drafts } }: { stats: Stats }) {
  const { share, merged, unedited, open, closed, unpublished, medianTimeToMergeMs } = total;
  const others = `${number(open)} open, ${number(closed)} closed without merging, ${number(unpublished)} not published`;
  if (share === null)
    return (
      <Empty title="No change has merged yet">
        This page will show the share of Baton's changes that merge with no edit by a person.
        {open + closed + unpublished > 0 && ` So far: ${others}.`}
      </Empty>
    );
  return (
    <>
      <div class="headline">
        <strong>{percent(share)}</strong>
        <p>
          {number(unedited)} of {count(merged, "merged change")} needed no edit by a person.
          <span class="quiet">
            {medianTimeToMergeMs !== null && `The median time to merge is ${duration(medianTimeToMergeMs)}. `}
            Besides those: {others}.
          </span>
        </p>
      </div>
      <LandingChart series={series} />
      <Breakdown by="workflow" rows={byWorkflow} />
      <Breakdown by="engine" rows={byEngine} />
      <Breakdown by="subagent" rows={bySubagent} />
      {drafts > 0 && (
        <p class="footnote">
          From what people edited, Baton has made {count(drafts, "draft")} of a rule or a note. To review:{" "}
          <code>baton drafts</code>
        </p>
      )}
    </>
  );
}

function Breakdown({ by, rows }: { by: string; rows: Stats["byWorkflow"] }) {
  const cells = rows.flatMap(({ name, merged, share, medianTimeToMergeMs: ms, medianTokens }) => {
    if (share === null) return [];
    const landed = [percent(share), <Meter key="meter" share={share} />];
    return [[name, number(merged), ms === null ? "" : duration(ms), number(medianTokens ?? 0), landed]];
  });
  const headings = [inWords(by), "Merged", "Median time", "Median tokens", "With no edit"];
  return (
    <section class="breakdown">
      <h2>By {by}</h2>
      <Table label={`By ${by}`} headings={headings} rows={cells} figuresFrom={1} />
    </section>
  );
}
