import type { ChangeOutcome, Stats, Tally } from "@baton-orchestrator/runtime/stats";
import { count, printable, style, table } from "./style.ts";

const mostWeeks = 8;
const mostEdited = 5;
const mostNotes = 10;

const number = (value: number | null) => value?.toLocaleString("en-US") ?? "-";

/** Never rounded to all or none. */
function percent(share: number | null): string {
  if (share === null) return "-";
  return `${share === 0 || share === 1 ? share * 100 : Math.min(99, Math.max(1, Math.round(share * 100)))}%`;
}

function duration(ms: number | null): string {
  if (ms === null) return "-";
  const minutes = ms / 60_000;
  if (minutes < 1) return `${Math.round(ms / 1000)} s`;
  if (minutes < 90) return `${Math.round(minutes)} min`;
  return minutes < 48 * 60 ? `${(minutes / 60).toFixed(1)} h` : `${(minutes / 1440).toFixed(1)} days`;
}

const headings = ["merged", "unedited", "share", "to merge", "tokens"];
const cellsOf = (tally: Tally) => [
  number(tally.merged),
  number(tally.unedited),
  percent(tally.share),
  duration(tally.medianTimeToMergeMs),
  number(tally.medianTokens),
];

export function renderStats(stats: Stats): string {
  const { total, changes, drafts, notes } = stats;
  const others = (["open", "closed", "unpublished", "unknown"] as const)
    .filter((state) => total[state] > 0)
    .map((state) => `${number(total[state])} ${state}`);
  const headline =
    total.merged > 0
      ? `${percent(total.share)} merged with no human edit: ${number(total.unedited)} of ${count(total.merged, "change")}.`
      : changes.length > 0
        ? "No change has merged yet."
        : 'There is no change to count yet. Make one with: baton run "REQUEST"';
  return [
    [style.bold(headline), ...(others.length > 0 ? [`Not in the share: ${others.join(", ")}.`] : [])].join(
      "\n",
    ),
    ...(total.merged > 0 ? tablesOf(stats) : []),
    ...editedIn(changes),
    notes
      .slice(0, mostNotes)
      .map((note) => style.warn(printable(note)))
      .join("\n"),
    notes.length > mostNotes ? `${count(notes.length - mostNotes, "more note")} with --json.` : "",
    drafts > 0 ? `${count(drafts, "draft")} to review: baton drafts` : "",
  ]
    .filter(Boolean)
    .join("\n\n");
}

function tablesOf({ total, byWorkflow, byEngine, bySubagent, series }: Stats): string[] {
  const apart = (tally: Tally) => [number(tally.open), number(tally.closed)];
  const rows = (groups: Stats["byEngine"]) =>
    groups.map((row) => [printable(row.name), ...cellsOf(row), ...apart(row)]);
  const heading = (name: string, ...more: string[]) => [name, ...headings, ...more].map(style.dim);
  const weeks = series.slice(-mostWeeks).map((row) => [row.week, ...cellsOf(row)]);
  return [
    // One table, so that the groups' columns line up.
    table([
      heading("workflow", "open", "closed", ""),
      ...rows(byWorkflow),
      [],
      heading("engine", "open", "closed"),
      ...rows(byEngine),
      [],
      heading("subagent", "open", "closed", "corrected"),
      ...bySubagent.map((row) => [
        printable(row.name),
        ...cellsOf(row),
        ...apart(row),
        number(row.corrected),
      ]),
      ...(weeks.length > 1 ? [[], heading("week of"), ...weeks] : []),
    ]).replaceAll(/^ +$/gm, ""),
    style.dim(
      `Times and tokens are medians of merged changes. All changes together used ${number(total.tokens)} tokens.`,
    ),
  ];
}

function editedIn(changes: ChangeOutcome[]): string[] {
  const rows = changes
    .filter(({ state, unedited }) => state === "merged" && !unedited)
    .slice(0, mostEdited)
    .map(({ run, workflow, edits: [first, ...rest] }) => {
      const what = first ? `${first.repo}/${first.path} (${first.kind})` : "finished by a person";
      return [
        run,
        printable(workflow),
        printable(rest.length > 0 ? `${what} and ${rest.length} more` : what),
      ];
    });
  return rows.length > 0 ? [`Last edited\n${table(rows)}`] : [];
}
