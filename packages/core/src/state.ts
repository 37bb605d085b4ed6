import type { Contribution, Job } from "./ports.ts";
import type { Engine, PhaseResult, Report } from "./report.ts";
import type { Item } from "./request/read-request.ts";
import type { Workflow } from "./workflow.ts";

type Step = "read" | "check-duplicate" | "collect" | "discover" | "gate" | "delegate";

export interface Entry extends PhaseResult {
  /** The engines of its attempts since the run was last started or resumed. */
  tried: Engine[];
  diagnosis?: string | undefined;
  needsPerson?: boolean | undefined;
  /** The run's work on either side of rolling the precedent's attempt back for a model. */
  rollback?: [before: Contribution[], after: Contribution[]];
}

/** Everything that a checkpoint holds. It has no file contents, only their ids. */
export interface RunState extends Omit<Report, "workflow" | "inputs" | "phases" | "documents"> {
  step: Step;
  mode: "plan" | "run";
  engine: Engine | "auto";
  answers: Item;
  approved: string[];
  /** The template as it was read, so that editing it cannot derail a paused run. */
  workflow: Workflow | undefined;
  items: Item[];
  remainder: string;
  phases: Entry[];
  work: Contribution[];
}

export function initialState(
  start: Pick<RunState, "run" | "request" | "mode" | "engine" | "answers" | "approved">,
): RunState {
  return {
    version: 1,
    ...start,
    step: "read",
    status: "running",
    verified: false,
    values: "unconfirmed",
    workflow: undefined,
    remainder: "",
    items: [],
    missing: [],
    gates: [],
    losses: [],
    phases: [],
    sites: [],
    work: [],
    changes: [],
    checks: [],
    notes: [],
    usage: { modelCalls: 0, inputTokens: 0, outputTokens: 0 },
  };
}

export function jobOf({ request, remainder, workflow, items, work }: RunState): Job {
  if (!workflow) throw new Error("The request has not been routed.");
  return { request, remainder, workflow, items, work };
}

export function reportOf(state: RunState): Report {
  const { step, mode, engine, answers, approved, items, remainder, work, ...report } = state;
  const inputs = [...new Set(items.flatMap(Object.keys))].map((name) => {
    const values = items.map((item) => item[name] ?? null);
    return [name, new Set(values).size === 1 ? values[0] : values];
  });
  return {
    ...report,
    workflow: state.workflow?.name ?? null,
    inputs: Object.fromEntries(inputs),
    phases: state.phases.map(resultOf),
    notes: [...new Set([...work.flatMap(({ notes }) => notes), ...state.notes])],
    documents: work.flatMap(({ document }) => document ?? []),
  };
}

export const resultOf = ({ tried, diagnosis, needsPerson, rollback, ...rest }: Entry): PhaseResult => rest;
