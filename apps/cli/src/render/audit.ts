import type { AuditReport } from "@baton-orchestrator/runtime";
import { count, printable, style, table } from "./style.ts";

type Grid = AuditReport["entities"][number];
type Gap = AuditReport["gaps"][number];

const marks = {
  present: { sign: "✓", paint: style.good, meaning: "present" },
  missing: { sign: "✗", paint: style.bad, meaning: "missing" },
  partial: { sign: "◐", paint: style.bad, meaning: "in only some lists" },
  retyped: { sign: "≠", paint: style.warn, meaning: "another type" },
  unneeded: { sign: "·", paint: style.dim, meaning: "not needed" },
};

// Past this many entities, clean grids would bury the gaps.
const mostGrids = 10;
const mostCommands = 5;
const width = () => process.stdout.columns || 80;

export function renderAudit(report: AuditReport, showsAll: boolean): string {
  const { entities, gaps, ignored, unusedIgnores, skipped, bases } = report;
  const hasGaps = ({ entity }: Grid) => gaps.some((gap) => gap.entity === entity);
  const shown = showsAll || entities.length <= mostGrids ? entities : entities.filter(hasGaps);
  const cells = new Set<string>(
    shown.flatMap(({ fields }) => fields.flatMap((field) => Object.values(field.cells))),
  );
  const legend = Object.entries(marks).flatMap(([cell, { sign, paint, meaning }]) =>
    cells.has(cell) ? `${paint(sign)} ${style.dim(meaning)}` : [],
  );
  const unaudited =
    skipped.slice(0, mostGrids).join(", ") +
    (skipped.length > mostGrids ? ` and ${skipped.length - mostGrids} more` : "");
  const gapped = entities.filter(hasGaps).length;
  const hidden = entities.length - shown.length;
  const total = count(entities.length, "entity", "entities");
  const verdict =
    gaps.length > 0
      ? `${style.bad(count(gaps.length, "gap"))} in ${gapped < entities.length ? `${gapped} of ` : ""}${total}`
      : `${style.good("No gaps")} in ${total}`;
  const read = bases.map(({ repo, ref }) => `${repo}@${printable(ref)}`).join(", ");

  return [
    ...shown.map((grid) => renderEntity(grid, report)),
    legend.join("  "),
    unusedIgnores
      .map(({ field, stage }) => {
        const entry = printable(stage ? `${field} at ${stage}` : field);
        return style.warn(wrapped(`? The ignore entry ${entry} matches no gap. Correct or remove it.`, ""));
      })
      .join("\n"),
    [
      `${verdict}${ignored.length > 0 ? `, ${ignored.length} ignored` : ""}.`,
      style.dim(wrapped(`Read as committed: ${read}.`, "")),
      ...(skipped.length > 0
        ? [
            style.warn(
              wrapped(`Not audited, as only one list of their fields can be read: ${unaudited}.`, ""),
            ),
          ]
        : []),
      ...(hidden > 0 ? [style.dim("To see the grid of an entity with no gap: baton audit ENTITY")] : []),
    ].join("\n"),
    nextSteps(report),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function renderEntity({ entity, stages, fields }: Grid, { gaps, ignored }: AuditReport): string {
  const own = gaps.filter((gap) => gap.entity === entity);
  const isIgnored = (field: string) =>
    ignored.some((gap) => gap.entity === entity && gap.field === field) &&
    !own.some((gap) => gap.field === field);
  // Stages that do not fit side by side are numbered.
  const longest = Math.max(...fields.map(({ name }) => name.length + (isIgnored(name) ? 10 : 0)));
  const fits = 2 + longest + stages.reduce((sum, stage) => sum + stage.length + 2, 0) <= width();
  const headings = stages.map((stage, index) => (fits ? printable(stage) : `${index + 1}`));
  const rows = fields.map(({ name, cells }) => [
    isIgnored(name) ? style.dim(`${name} (ignored)`) : name,
    ...stages.map((stage) => {
      const { sign, paint } = marks[cells[stage] ?? "unneeded"];
      return (isIgnored(name) ? style.dim : paint)(sign);
    }),
  ]);
  const key = stages.map((stage, index) => `${index + 1}:${printable(stage)}`).join(" ");
  return [
    style.bold(entity),
    ...(fits ? [] : [style.dim(wrapped(key, "  "))]),
    table(rows, ["", ...headings]),
    ...own.map(renderGap),
  ].join("\n");
}

function renderGap({ field, stage, kind, file, line, reason, seen }: Gap): string {
  const { sign, paint } = marks[kind];
  const what = { missing: "is missing from", partial: "stops inside", retyped: "changes type in" }[kind];
  return [
    `\n  ${paint(sign)} ${style.bold(field)} ${what} ${printable(stage)}`,
    wrapped(printable(reason), "    "),
    `    ${style.dim(kind === "retyped" ? "declared" : "has it  ")}  ${printable(seen.file)}:${seen.line}`,
    `    ${style.dim(kind === "retyped" ? "changed " : "lacks it")}  ${printable(file)}:${line}`,
  ].join("\n");
}

function nextSteps({ gaps }: AuditReport): string {
  const [first] = gaps;
  if (!first) return "";
  // Names hold only letters, digits, `_` and `-`, so double quotes are safe in a shell.
  const commands = [
    ...new Set(
      gaps.flatMap(({ kind, field, entity }) =>
        kind === "retyped" ? [] : `  baton run "Carry ${field} through ${entity}"`,
      ),
    ),
  ];
  const steps = [
    commands.length > 0 &&
      [
        "Carry a field the rest of the way, and merge its branches:",
        ...commands.slice(0, mostCommands),
        ...(commands.length > mostCommands
          ? [style.dim(`  and ${commands.length - mostCommands} more`)]
          : []),
      ].join("\n"),
    gaps.some(({ kind }) => kind === "retyped") &&
      "Correct each changed type at the line shown. A table needs a new migration.",
  ];
  return [
    style.bold("Next"),
    ...steps.filter(Boolean),
    "Or, if a gap is meant, say so in baton.yaml:",
    "  audit:",
    "    ignore:",
    `      - field: ${first.entity}.${first.field}`,
    `        stage: ${/^[a-z][\w-]*$/i.test(first.stage) ? first.stage : JSON.stringify(first.stage)}`,
    "        reason: WHY",
  ].join("\n");
}

function wrapped(text: string, indent: string): string {
  const lines =
    text.match(new RegExp(`\\S.{0,${Math.max(20, width() - indent.length - 1)}}(?=\\s|$)|\\S+`, "g")) ?? [];
  return lines.map((line) => indent + line).join("\n");
}
