import type { AuditReport } from "@baton-orchestrator/runtime";
import type { Workspace } from "../../src/schemas/workspace.ts";
import { post } from "../api.ts";
import { count } from "../format.ts";
import { useAction, useResource, useTitle } from "../hooks.ts";
import { Fold } from "../parts/fold.tsx";
import { Mark } from "../parts/mark.tsx";
import { Loaded, ProblemNote } from "../parts/states.tsx";
import { isBeside } from "../parts/stations.ts";
import { openRun } from "../route.ts";
import { AuditGrid, Legend } from "./audit-grid.tsx";

type Gap = AuditReport["gaps"][number];

// Past this many entities, open grids would bury the gaps.
const mostOpen = 10;
const verbs = { missing: "is missing from", partial: "stops inside", retyped: "changes type in" };

export function AuditPage({ workspace }: { workspace: Workspace }) {
  useTitle("Audit");
  const audit = useResource<AuditReport>("audit");
  const beside = workspace.stages.filter(isBeside).map(({ name }) => name);
  return (
    <>
      <header class="heading">
        <h1>Audit</h1>
        <button type="button" disabled={audit.isLoading} onClick={audit.reload}>
          {audit.isLoading ? "Auditing…" : "Audit again"}
        </button>
      </header>
      <Loaded resource={audit} waiting="Following every field through the stages">
        {(report) => <Findings report={report} beside={beside} />}
      </Loaded>
    </>
  );
}

function Findings({ report, beside }: { report: AuditReport; beside: string[] }) {
  const { entities, gaps, ignored, skipped, bases } = report;
  const gapsOf = (name: string) => gaps.filter(({ entity }) => entity === name);
  const sorted = entities.toSorted((a, b) => gapsOf(b.entity).length - gapsOf(a.entity).length);
  const audited = count(entities.length, "entity", "entities");
  return (
    <>
      <p class="lead">
        {gaps.length > 0
          ? `${count(gaps.length, "gap")} in ${audited}: a field that stops partway, or changes type on the way.`
          : `No gaps in ${audited}. Every field gets as far as it should.`}
      </p>
      <Legend />
      {sorted.map((grid, index) => {
        const own = gapsOf(grid.entity);
        const summary = (
          <>
            <Mark tone={own.length > 0 ? "bad" : "good"} />
            <b>{grid.entity}</b>
            <span class="quiet">
              {count(grid.fields.length, "field")}, {own.length > 0 ? count(own.length, "gap") : "no gaps"}
            </span>
          </>
        );
        const startsOpen = index < mostOpen && (own.length > 0 || gaps.length === 0);
        return (
          <Fold key={grid.entity} kind="entry" summary={summary} startsOpen={startsOpen}>
            {own.map((gap) => (
              <GapNote key={`${gap.field} ${gap.stage} ${gap.kind}`} gap={gap} />
            ))}
            <AuditGrid
              grid={grid}
              beside={beside}
              gaps={own}
              ignored={ignored.filter(({ entity }) => entity === grid.entity)}
            />
          </Fold>
        );
      })}
      <p class="footnote">
        Read as committed on {bases.map(({ repo, ref }) => `${repo}@${ref}`).join(", ")}. A gap closes when
        its run's branches are merged.
        {skipped.length > 0 &&
          ` Not audited, as only one list of their fields can be read: ${skipped.join(", ")}.`}
      </p>
    </>
  );
}

function GapNote({ gap }: { gap: Gap }) {
  const { entity, field, stage, kind, reason, file, line, seen } = gap;
  const carrying = useAction();
  const carry = () =>
    carrying.perform(async () =>
      openRun(await post("runs", { request: `Carry ${field} through ${entity}` })),
    );
  return (
    <>
      <div class="gap">
        <p>
          <code>{field}</code> {verbs[kind]} <b>{stage}</b>: {reason}.
          <small>
            {kind === "retyped" ? "Declared" : "Last seen"} at <code>{`${seen.file}:${seen.line}`}</code>
          </small>
          <small>
            {kind === "retyped" ? "Correct it" : "Lost"} at <code>{`${file}:${line}`}</code>
          </small>
        </p>
        {kind !== "retyped" && (
          <button type="button" class="primary" disabled={carrying.isBusy} onClick={carry}>
            {carrying.isBusy ? "Starting…" : `Carry ${field} through`}
          </button>
        )}
      </div>
      <ProblemNote problem={carrying.problem} />
    </>
  );
}
