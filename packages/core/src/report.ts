export type Engine = "precedent" | "model" | "agent" | "handoff";

export type Status =
  "running" | "planned" | "done" | "failed" | "needs-input" | "blocked" | "exists" | "interrupted";

/** What went wrong, and what to do about it. */
export interface Problem {
  message: string;
  next: string;
}

export interface Question {
  name: string;
  question: string;
  choices?: string[];
}

export interface Site {
  repo: string;
  path: string;
  line: number;
  stage: string;
  action: "edit" | "create" | "generate" | "review";
  reason: string;
}

export interface GateResult {
  name: string;
  state: "clear" | "blocked" | "unknown";
  reason: string;
  details?: { text: string; blocks: boolean; id?: string | undefined; url?: string | undefined }[];
  reviewers?: { repo: string; name: string; why: string }[];
  /** Each override that this run has used for the gate, whatever its state is now. */
  overrides?: { reason: string; by: string; at: string }[];
  /** The gate is shut, and those overrides cover all that shuts it. */
  overridden?: boolean;
}

/** A subagent, and which of its actions is meant if not its main one. */
export interface Part {
  subagent: string;
  action?: string | undefined;
}

/** One subagent's part in a phase. */
export interface PhaseResult extends Part {
  name: string;
  engine: Engine;
  status: "pending" | "done" | "skipped" | "failed" | "needs-input";
  attempts: number;
  knowledge: string[];
  /** Absent when it called no model. */
  usage?: Usage | undefined;
  reason?: string | undefined;
}

export interface Change {
  repo: string;
  branch: string;
  base: string;
  head: string;
  files: string[];
}

export interface Handoff {
  subagent: string;
  brief: string;
  worktrees: Record<string, string>;
}

export interface CheckResult {
  stage: string;
  command: string;
  outcome: "passed" | "failed" | "timed-out" | "failed-on-base" | "ran-nothing";
  durationMs: number;
}

export interface Usage {
  modelCalls: number;
  inputTokens: number;
  outputTokens: number;
}

/** The one document that tells how a run stands. */
export interface Report {
  version: 1;
  run: string;
  request: string;
  status: Status;
  verified: boolean;
  values: "confirmed" | "unconfirmed";
  workflow: string | null;
  /** Each input's value, or one value for each field where they differ. */
  inputs: Record<string, string | (string | null)[]>;
  missing: Question[];
  gates: GateResult[];
  /** The data that the change can lose. A run waits until a person has approved each. */
  losses: string[];
  phases: PhaseResult[];
  sites: Site[];
  changes: Change[];
  checks: CheckResult[];
  notes: string[];
  /** The files that subagents wrote for people to read, such as a plan. */
  documents: string[];
  usage: Usage;
  handoff?: Handoff | undefined;
  proof?: object | undefined;
  error?: Problem | undefined;
}

/** What happens in a run, in order. Every front end renders this one stream. */
export type RunEvent =
  | { type: "step.started"; step: string }
  | { type: "subagent.started"; phase: string; subagent: string; engine: Engine; attempt: number }
  | { type: "subagent.finished"; result: PhaseResult; files: string[] }
  | { type: "subagent.blamed"; subagent: string; message: string }
  | { type: "command.started"; stage: string; command: string }
  | { type: "command.finished"; stage: string; command: string; passed: boolean; durationMs: number }
  | { type: "run.saved"; report: Report };
