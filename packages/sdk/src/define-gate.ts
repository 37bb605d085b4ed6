import { z } from "zod";
import type { Item } from "./task.ts";

const detailSchema = z.object({
  text: z.string(),
  /** Whether it is one of the things that shut the gate. The others are only listed. */
  blocks: z.boolean().default(false),
  /** What an override knows it by when the gate is asked again. By default that is its text. */
  id: z.string().optional(),
  url: z.string().optional(),
});

const reviewerSchema = z.object({
  repo: z.string(),
  /** As CODEOWNERS writes it: `@user`, `@org/team` or an email address. */
  name: z.string(),
  why: z.string(),
});

export const verdictSchema = z.object({
  state: z.enum(["clear", "blocked", "unknown"]),
  reason: z.string(),
  details: z.array(detailSchema).default([]),
  reviewers: z.array(reviewerSchema).default([]),
});

/** A gate's answer. Its `reviewers` are asked for on the run's pull requests. */
export type Verdict = z.input<typeof verdictSchema>;

/** A run that has not been merged, or a pull request that is open. */
export interface OpenWork {
  kind: "run" | "pull request";
  /** A run's id, or `repository#number`. */
  id: string;
  /** A run's request, or a pull request's title. */
  title: string;
  url?: string | undefined;
  /** Undefined when Baton did not make it, and so cannot know. */
  entities?: readonly string[] | undefined;
  /** What it changes, each as `repository/path`. */
  files(): Promise<readonly string[]>;
}

/** All that a gate is told. */
export interface GateRun {
  id: string;
  request: string;
  workflow: string;
  items: readonly Item[];
  entities: readonly string[];
  /** False for a run that only examines. */
  edits: boolean;
  /** The files that the run will change, or has changed. */
  sites: readonly { repo: string; path: string; stage: string }[];
  /** The names of the sites' stages. */
  stages: readonly string[];
  /** Use it in place of the clock, so that a test can set the time. */
  now: Date;
  /** Aborts when the gate has had its five minutes. */
  signal: AbortSignal;
  /** A file as the base commit has it, where no edit of the run can reach it. */
  readBase(repo: string, path: string): string | undefined;
  forgeOf(repo: string): "github" | "gitlab" | "gitea" | undefined;
  /** The run's fields that the workspace marks as personal data, or that are made from such a field. */
  personalFields(): { field: string; why: string }[];
  /** The workspace's open runs on any of the same entities. */
  otherRuns(): OpenWork[];
  /** Throws if a forge cannot be asked. The run's own are left out. */
  otherPullRequests(): Promise<OpenWork[]>;
  /** Runs a shell command beside `baton.yaml`, confined as the workspace's checks are. */
  exec(
    command: string,
    options: { timeoutMs: number },
  ): Promise<{ exitCode: number | null; timedOut: boolean; output: string }>;
}

/** A condition that must be clear before any work starts. One that throws counts as unknown. */
export interface Gate<Options = unknown> {
  /** Its key under `gates` in `baton.yaml`. */
  name: string;
  /** What this refuses is an error in `baton.yaml`. */
  options: z.ZodType<Options>;
  /** Finds the errors that depend on the workspace, such as a misspelt stage. `path` leads to the option. */
  validate?(
    options: Options,
    workspace: { stages: readonly string[]; repos: readonly string[] },
  ): { path: PropertyKey[]; message: string }[];
  check(options: Options, run: GateRun): Promise<Verdict>;
}

/** Types a gate. A package offers its gates in an export named `gates`. */
export function defineGate<Options>(gate: Gate<Options>): Gate<Options> {
  return gate;
}
