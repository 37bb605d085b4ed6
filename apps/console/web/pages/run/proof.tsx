import type { ReportedProof } from "@baton-orchestrator/runtime";
import { useState } from "preact/hooks";
import { count, linesOf, number } from "../../format.ts";
import { ExamplesField } from "../../parts/field.tsx";
import { Fold } from "../../parts/fold.tsx";
import { Mark, type Tone } from "../../parts/mark.tsx";
import { Empty } from "../../parts/states.tsx";
import { Meter, Table } from "../../parts/table.tsx";
import { type Act, type Progress, proofOf } from "./progress.ts";

export function Proof({
  progress: { report },
  act,
  isBusy,
}: {
  progress: Progress;
  act: Act;
  isBusy: boolean;
}) {
  const proof = proofOf(report);
  if (!proof)
    return report.status === "done" ? (
      <Empty title="This run has no proof">
        {report.changes.length > 0
          ? "Only the checks stand behind it. With a probe in baton.yaml, Baton runs the pipeline on sample data and compares every table."
          : "It changed nothing, so there is nothing to prove."}
      </Empty>
    ) : (
      <Empty title="No proof yet">
        It comes last: the pipeline runs before and after the change, on sample data.
      </Empty>
    );

  const { passed, tables, sample } = proof;
  const values =
    report.values === "confirmed" ? "The values are confirmed." : "The values are not confirmed.";
  return (
    <>
      <p class="lead">
        Baton ran the pipeline on sample data, before and after the change.{" "}
        {passed ? `The tables differ as they should, and in no other way. ${values}` : "The proof failed."}
      </p>
      {tables.length > 0 && <Tables tables={tables} />}
      <ul class="rows evidence" aria-label="Evidence">
        {evidenceOf(proof).map(([tone, text, detail]) => (
          <li key={text}>
            <Mark tone={tone} label={tone === "good" ? "held" : tone === "bad" ? "failed" : "caveat"} />
            <span class="message">{text}</span>
            <span class="figure quiet">{detail}</span>
          </li>
        ))}
      </ul>
      <Examples proof={proof} isBusy={isBusy} onProve={(examples) => act("resume", { examples })} />
      {sample && (
        <>
          <h2>
            Rows of {sample.table}
            {report.values === "unconfirmed" && ", for you to judge"}
          </h2>
          <Table
            label="Sample rows"
            headings={sample.columns}
            rows={sample.rows.map((row) =>
              row.map((cell, column) => (
                <code key={column} class={cell === null ? "quiet" : undefined}>
                  {cell === "" ? '""' : (cell ?? "NULL")}
                </code>
              )),
            )}
          />
        </>
      )}
    </>
  );
}

function Examples(props: { proof: ReportedProof; isBusy: boolean; onProve(examples: string[]): void }) {
  const [text, setText] = useState(props.proof.examples.map((example) => example.text).join("\n"));
  const examples = linesOf(text);
  return (
    <Fold summary="Check values of your own">
      <ExamplesField value={text} onInput={setText} />
      <button
        type="button"
        disabled={props.isBusy || examples.length === 0}
        onClick={() => props.onProve(examples)}
      >
        Prove it again
      </button>
    </Fold>
  );
}

function Tables({ tables }: Pick<ReportedProof, "tables">) {
  const several = new Set(tables.map(({ field }) => field)).size > 1;
  const rows = tables.map(
    ({ stage, table, field, kind, seen, held, present, filled, rows: all, otherChanges }) => [
      stage,
      <code key="table">{several ? `${table}.${field}` : table}</code>,
      <span key="seen" class="status">
        <Mark tone={!held ? "bad" : seen ? "good" : "skip"} />
        {seen || (held ? "not needed" : "failed")}
      </span>,
      <span key="other" class={otherChanges.length > 0 ? "bad" : "quiet"}>
        {otherChanges.join("; ") || "nothing"}
      </span>,
      present && /^(column-(added|changed|masked)|nulls-filled)$/.test(kind) ? (
        <>
          {number(filled)} of {number(all)} filled <Meter share={filled / Math.max(1, all)} />
        </>
      ) : (
        number(all)
      ),
    ],
  );
  return (
    <Table
      label="Proof"
      headings={["Stage", "Table", "Seen", "Else changed", "Rows"]}
      rows={rows}
      figuresFrom={4}
    />
  );
}

type Evidence = [tone: Tone, text: string, detail?: string];

function evidenceOf({
  passed,
  problems,
  examples,
  comparedWithSource,
  upgrade,
  caveats,
  doubts,
}: ReportedProof) {
  const upgrades: Record<typeof upgrade, Evidence> = {
    passed: ["good", "The change also works on a copy of the existing data"],
    failed: ["bad", "The change fails on a copy of the existing data"],
    "not-tested": ["skip", "The change was not tried on existing data"],
  };
  return [
    ...problems.map(({ message }): Evidence => ["bad", message]),
    ...examples.map(({ text, held, rows }): Evidence => [held ? "good" : "bad", text, count(rows, "row")]),
    ...comparedWithSource
      .filter(({ rows }) => passed && rows > 0)
      .map(({ field, rows }): Evidence => ["good", `${field} matches its source`, count(rows, "row")]),
    upgrades[upgrade],
    ...[...caveats, ...doubts].map((text): Evidence => ["warn", text]),
  ];
}
