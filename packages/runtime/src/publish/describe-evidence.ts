import type { Report } from "@baton-orchestrator/core";
import type { ReportedProof } from "../checks/prove.ts";
import { quoted, type Section, tableOf } from "./markdown.ts";

const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export function checksSection({ checks }: Report): Section {
  const rows = checks.map(({ stage, command, outcome }) => [
    quoted(stage),
    quoted(command),
    outcome.replaceAll("-", " "),
  ]);
  return {
    title: "Checks",
    lines: rows.length > 0 ? tableOf(["Stage", "Command", "Outcome"], rows) : ["None was run."],
  };
}

/** Counts alone. The proof's examples, problems, caveats and sample may all quote rows. */
export function proofSection(proof: ReportedProof | undefined): Section {
  if (!proof)
    return { title: "Proof", lines: ["No probe was run, so nothing shows what happens to the data."] };
  const { passed, examples, comparedWithSource, upgrade, problems, caveats, doubts } = proof;
  const rows = proof.tables.map(
    ({ stage, table, field, seen, held, present, rows: all, filled, otherChanges }) => [
      quoted(stage),
      quoted(field ? `${table}.${field}` : table),
      held ? quoted(seen) || "not needed" : "**not as claimed**",
      present ? `${filled} of ${all} filled` : String(all),
      otherChanges.length > 0 ? `**${count(otherChanges.length, "difference")}**` : "nothing",
    ],
  );
  const heldExamples = examples.filter(({ held }) => held);
  const picked = heldExamples.reduce((sum, example) => sum + example.rows, 0);
  const warnings = caveats.length + doubts.length;
  const findings = [
    passed ? [] : `**The proof did not pass**, with ${count(problems.length, "problem")}.`,
    examples.length > 0
      ? `${heldExamples.length} of ${count(examples.length, "example")} held, on ${count(picked, "row")}.`
      : [],
    comparedWithSource.flatMap(({ field, rows: compared }) =>
      passed && compared > 0 ? `${quoted(field)} matches its source in ${count(compared, "row")}.` : [],
    ),
    `The upgrade of existing data ${upgrade === "not-tested" ? "was not tested" : upgrade}.`,
    warnings > 0
      ? `The run's report has ${count(warnings, "caveat")}, left out here since they may quote rows.`
      : [],
  ].flat();
  const table = tableOf(["Stage", "Table", "Seen", "Rows", "Else changed"], rows);
  return { title: "Proof", lines: [...findings.map((finding) => `- ${finding}`), "", ...table] };
}

/** What `--with-values` adds. */
export function valuesSection(proof: ReportedProof | undefined): Section {
  const { examples = [], sample } = proof ?? {};
  const cellOf = (cell: string | null) => (cell === null ? "NULL" : quoted(JSON.stringify(cell)));
  const lines = [
    ...examples.map(({ text, held }) => `- ${quoted(text)} ${held ? "held" : "**did not hold**"}.`),
    ...(sample
      ? [
          "",
          `Rows of ${quoted(sample.table)}:`,
          "",
          ...tableOf(
            sample.columns.map(quoted),
            sample.rows.map((row) => row.map(cellOf)),
          ),
        ]
      : []),
  ];
  return { title: "Values", lines };
}
