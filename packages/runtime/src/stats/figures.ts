import { append } from "./history.ts";
import { type Edit, type Fate, stateOf, type Verdict } from "./verdict.ts";

/** One run that wrote branches. */
export interface ChangeOutcome {
  run: string;
  request: string;
  workflow: string;
  /** The last of precedent, model, agent and handoff that it needed. */
  engine: string;
  state: Fate["state"];
  /** It merged, with no edit, and no person had to finish it. */
  unedited: boolean;
  startedAt: string;
  /** When the last of its parts merged. */
  mergedAt: string | null;
  timeToMergeMs: number | null;
  tokens: number;
  repos: { repo: string; state: Fate["state"]; url?: string }[];
  edits: (Edit & { repo: string })[];
}

/** How many changes are in each state, and how those that merged fared. */
export interface Tally extends Record<Fate["state"], number> {
  unedited: number;
  /** Of those that merged, from 0 to 1. */
  share: number | null;
  medianTimeToMergeMs: number | null;
  medianTokens: number | null;
  /** Spent on all of them, merged or not. */
  tokens: number;
}

export interface Figures {
  total: Tally;
  byWorkflow: (Tally & { name: string })[];
  byEngine: (Tally & { name: string })[];
  /** Tokens are the subagent's own. `corrected` counts the merged changes in which a person edited its part. */
  bySubagent: (Tally & { name: string; corrected: number })[];
  /** Merged changes by the Monday of their week, in UTC, with no week left out. */
  series: (Tally & { week: string })[];
  /** Newest first. */
  changes: ChangeOutcome[];
}

const engines = ["precedent", "model", "agent", "handoff"];
const dayMs = 86_400_000;

export function figuresOf(verdicts: readonly Verdict[]): Figures {
  const changes: ChangeOutcome[] = [];
  const bySubagent = new Map<string, (ChangeOutcome & { isCorrected: boolean })[]>();
  for (const verdict of verdicts) {
    const change = outcomeOf(verdict);
    changes.push(change);
    // One that was skipped answers for the site that it missed.
    const blamed = change.edits.flatMap(({ subagent }) => subagent ?? []);
    for (const name of new Set([...verdict.phases.map(({ subagent }) => subagent), ...blamed])) {
      const own = verdict.phases.filter(({ subagent }) => subagent === name);
      const isCorrected = change.state === "merged" && (blamed.includes(name) || own.some(isHandoff));
      append(bySubagent, name, { ...change, tokens: sum(own), isCorrected });
    }
  }
  const by = (key: "workflow" | "engine") =>
    ranked(
      [...grouped(changes, (change) => change[key])].map(([name, group]) => ({ name, ...tallyOf(group) })),
    );
  return {
    total: tallyOf(changes),
    byWorkflow: by("workflow"),
    byEngine: by("engine"),
    bySubagent: ranked(
      [...bySubagent].map(([name, group]) => ({
        name,
        ...tallyOf(group),
        corrected: group.filter(({ isCorrected }) => isCorrected).length,
      })),
    ),
    series: seriesOf(changes.filter(({ state }) => state === "merged")),
    changes: changes.sort((a, b) => Date.parse(b.startedAt) - Date.parse(a.startedAt)),
  };
}

const isHandoff = ({ engine }: { engine: string }) => engine === "handoff";
const sum = (spenders: readonly { tokens: number }[]) =>
  spenders.reduce((total, { tokens }) => total + tokens, 0);
const ranked = <Row extends Tally & { name: string }>(rows: Row[]) =>
  rows.sort((a, b) => b.merged - a.merged || a.name.localeCompare(b.name));

function outcomeOf(verdict: Verdict): ChangeOutcome {
  const { run, request, workflow, startedAt, tokens, phases } = verdict;
  const fates = Object.entries(verdict.repos);
  const state = stateOf(verdict);
  const edits = fates.flatMap(([repo, fate]) => fate.edits.map((edit) => ({ repo, ...edit })));
  const times = fates.map(([, fate]) => fate.mergedAt);
  const mergedAt = (state === "merged" && times.every(Boolean) && times.sort().at(-1)) || null;
  return {
    run,
    request,
    workflow,
    engine: engines.findLast((engine) => phases.some((phase) => phase.engine === engine)) ?? "precedent",
    state,
    unedited: state === "merged" && edits.length === 0 && !phases.some(isHandoff) && !verdict.unfinished,
    startedAt,
    mergedAt,
    timeToMergeMs: mergedAt ? Math.max(0, Date.parse(mergedAt) - Date.parse(startedAt)) : null,
    tokens,
    repos: fates.map(([repo, { state, url }]) => ({ repo, state, url })),
    edits,
  };
}

function tallyOf(changes: readonly ChangeOutcome[]): Tally {
  const counts = { merged: 0, open: 0, closed: 0, unpublished: 0, unknown: 0 };
  for (const { state } of changes) counts[state] += 1;
  const merged = changes.filter(({ state }) => state === "merged");
  const unedited = merged.filter((change) => change.unedited).length;
  return {
    ...counts,
    unedited,
    share: merged.length > 0 ? unedited / merged.length : null,
    medianTimeToMergeMs: medianOf(merged.flatMap(({ timeToMergeMs }) => timeToMergeMs ?? [])),
    medianTokens: medianOf(merged.map(({ tokens }) => tokens)),
    tokens: sum(changes),
  };
}

function medianOf(numbers: number[]): number | null {
  const middle = (numbers.length - 1) / 2;
  const sorted = numbers.sort((a, b) => a - b);
  const [low, high] = [sorted[Math.floor(middle)], sorted[Math.ceil(middle)]];
  return low === undefined || high === undefined ? null : Math.round((low + high) / 2);
}

function seriesOf(merged: readonly ChangeOutcome[]): Figures["series"] {
  const weeks = grouped(merged, ({ mergedAt, startedAt }) => {
    const date = new Date(mergedAt ?? startedAt);
    return date.setUTCHours(0, 0, 0, 0) - ((date.getUTCDay() + 6) % 7) * dayMs;
  });
  const series: Figures["series"] = [];
  const last = Math.max(...weeks.keys());
  for (let monday = Math.min(...weeks.keys()); monday <= last; monday += 7 * dayMs)
    series.push({ week: new Date(monday).toISOString().slice(0, 10), ...tallyOf(weeks.get(monday) ?? []) });
  return series;
}

function grouped<Key>(changes: readonly ChangeOutcome[], keyOf: (change: ChangeOutcome) => Key) {
  const groups = new Map<Key, ChangeOutcome[]>();
  for (const change of changes) append(groups, keyOf(change), change);
  return groups;
}
