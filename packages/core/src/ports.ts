import type { ZodObject } from "zod";
import type {
  Change,
  CheckResult,
  Engine,
  GateResult,
  Handoff,
  Part,
  Problem,
  Question,
  Report,
  RunEvent,
  Site,
  Usage,
} from "./report.ts";
import type { Item } from "./request/read-request.ts";
import type { Workflow } from "./workflow.ts";

/** The edits of one accepted attempt. A run's branches can always be rebuilt from these. */
export interface Contribution {
  /** The position in the run's phases of the subagent that made it. */
  entry: number;
  subagent: string;
  engine: Engine;
  /** The id of each file's new content, or null for a deletion. */
  files: Record<string, string | null>;
  /** Typed results for later phases. */
  result: Record<string, unknown>;
  notes: string[];
  document?: string | undefined;
}

/** Why a subagent holds that the work should not simply begin. */
export type Objection =
  | ({ kind: "duplicate" | "refusal" } & Problem)
  | ({ kind: "question" } & Question)
  | { kind: "loss"; message: string };

/** What is asked for, and what has been done so far. */
export interface Job {
  request: string;
  remainder: string;
  workflow: Workflow;
  items: Item[];
  work: Contribution[];
}

/** A failure, traced to the role of the stage that caused it. */
export interface Fault {
  stage: string;
  role: string;
  message: string;
  /** Only a person can mend it, as when real sample data is missing. */
  needsPerson?: boolean;
  /** What the user must do, when no subagent is at fault. */
  next?: string;
}

export interface Assignment extends Job, Part {
  entry: number;
  engine: Engine;
  /** Why the attempt before this one did not do. */
  diagnosis: string | undefined;
  /** This engine has tried before. */
  isRetry: boolean;
  /** A person was handed this and says that it is ready. */
  resumed: boolean;
}

export type Outcome = { knowledge: string[]; usage?: Usage; contribution?: Contribution } & (
  | { kind: "done" }
  | { kind: "skipped"; reason: string }
  /** Any contribution is sound, but sites are left. */
  | { kind: "unfinished"; reason: string }
  | { kind: "faulted"; fault: Fault }
  | { kind: "handed-off"; handoff: Handoff; reason: string }
  /** No engine can help, as when a generator is missing. */
  | { kind: "stopped"; problem: Problem }
);

export interface Verification {
  checks: CheckResult[];
  /** Absent when there is no probe, or it was not run. */
  proof?: { passed: boolean };
  /** The values were compared with real samples, as far as their logic demands. */
  confirmed: boolean;
  notes: string[];
  fault?: Fault;
}

/** Where a target already is, and the stages that still lack it. */
export interface Sightings {
  present: string[];
  absent: string[];
  branches: string[];
}

/** All that the core knows of the world. */
export interface Ports {
  workflows: readonly Workflow[];
  /** How often a model may try a subagent's work under `auto`. It is 0 if none is set. */
  modelAttempts(subagent: string): number;
  /** Reads a subagent's definition and instructions. */
  readSubagent(part: Part): { writes: readonly string[]; checklist: ZodObject };
  findTarget(job: Job, item: Item): Sightings;
  /** Fills in what the repositories show, and questions what they contradict. */
  infer(job: Job, item: Item): { item: Item; doubts: Question[] };
  discover(job: Job): Site[];
  object(job: Job): Objection[];
  checkGates(report: Report): Promise<GateResult[]>;
  delegate(assignment: Assignment): Promise<Outcome>;
  /** Makes the branches hold exactly this work. Safe to repeat. */
  record(job: Job): { changes: Change[] } | { problem: Problem };
  verify(job: Job): Promise<Verification>;
  emit(event: RunEvent): void;
}
