import { randomBytes } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join, sep } from "node:path";
import type { Report, RunEvent } from "@baton-orchestrator/core";
import { acquireLock, configSchema, siteRuleSchema } from "@baton-orchestrator/repos";
import { didYouMean, UsageError } from "@baton-orchestrator/sdk/host";
import { z } from "zod";
import { appendRecord, readRecords } from "./journal.ts";

const version = z.literal(1, "It was written by a newer release of Baton");

const setupSchema = z.object({
  version,
  run: z.string(),
  request: z.string(),
  startedAt: z.iso.datetime(),
  mode: z.enum(["plan", "run"]),
  engine: z.enum(["auto", "precedent", "model", "agent", "handoff"]),
  answers: z.record(z.string(), z.string()),
  model: z.string().optional(),
  agent: z.string().optional(),
  agentProtocol: z.enum(["acp", "plain"]).optional(),
  checks: z.boolean(),
  examples: z.array(z.string()),
  /** Why each dismissed file, or `file:line`, needs no edit. */
  dismissed: z.record(z.string(), z.string()),
  /** The losses of data that a person has allowed. */
  approved: z.array(z.string()).default([]),
  askedBy: z.string().optional(),
  approvedBy: z.string().optional(),
  /** This run's own pins and exclusions. */
  sites: z.array(siteRuleSchema).default([]),
  /** The config as it stood before the change, so that no edit can narrow the checks. */
  config: configSchema,
  bases: z.record(z.string(), z.object({ commit: z.string(), ref: z.string(), note: z.string().optional() })),
});

/** What a run was started with. */
export type Setup = z.infer<typeof setupSchema>;

/** How the last command spent its time. What is not the workspace's commands or a model is Baton's own. */
export interface Timing {
  totalMs: number;
  commandsMs: number;
  modelMs: number;
}

export type RunReport = Report & Pick<Setup, "askedBy" | "approvedBy"> & { timing?: Timing };

/** An event as it is kept. The reports are not: only the last one is. */
export type StoredEvent = Exclude<RunEvent, { type: "run.saved" }> & { at: string };

const eventSchema = z.looseObject({ version, at: z.string(), type: z.string() });

const reportSchema = z.looseObject({
  version,
  run: z.string(),
  status: z.string(),
  losses: z.array(z.string()).default([]),
  documents: z.array(z.string()).default([]),
});

/** Where a run that a worker drove has its checkpoint, in place of `checkpoints.db`. */
export const portableCheckpoint = "checkpoint/last.json";

const runsIn = (root: string) => join(root, ".baton", "runs");

/** One run's files under `.baton/runs`. Runs share nothing, so two at once cannot disturb each other. */
export class RunFolder {
  readonly id: string;
  readonly path: string;

  private constructor(runs: string, id: string) {
    this.id = id;
    this.path = `${runs}${sep}${id}`;
  }

  static create(root: string): RunFolder {
    const folder = new RunFolder(runsIn(root), `r${randomBytes(4).toString("hex").slice(1)}`);
    // Among thousands of runs, an id does come up twice.
    if (!mkdirSync(folder.path, { recursive: true })) return RunFolder.create(root);
    // The workspace may itself be a checkout.
    writeFileSync(join(root, ".baton", ".gitignore"), "*\n");
    return folder;
  }

  /** The folder that a run has, or would have. */
  static named(root: string, id: string): RunFolder {
    return new RunFolder(runsIn(root), id);
  }

  /** Every folder, with any that a kill left before it was a run; see `exists`. */
  static candidates(root: string): RunFolder[] {
    const runs = runsIn(root);
    return existsSync(runs) ? readdirSync(runs).map((id) => new RunFolder(runs, id)) : [];
  }

  /** Finds a run by its id, or by a start that only it has. */
  static open(root: string, id: string): RunFolder {
    const named = RunFolder.named(root, id);
    if (/^r[0-9a-f]+$/.test(id) && named.exists()) return named;
    const all = RunFolder.candidates(root);
    const [found, another] = all.filter(
      (folder) => id !== "" && folder.id.startsWith(id.toLowerCase()) && folder.exists(),
    );
    if (found && !another) return found;
    const hint = didYouMean(
      id,
      all.map((folder) => folder.id),
    );
    throw new UsageError(
      found ? `More than one run starts with "${id}".` : `There is no run "${id}".${hint}`,
      "List them with: baton runs",
    );
  }

  exists(): boolean {
    return existsSync(join(this.path, "setup.json"));
  }

  /** Changes whenever the report is written. */
  stamp(): string {
    const { ino, mtimeMs, size } = statSync(`${this.path}${sep}report.json`, { throwIfNoEntry: false }) ?? {};
    return `${ino} ${mtimeMs} ${size}`;
  }

  /** Returns how to release the run, or undefined while another process is working on it. */
  lock(waitMs = 0): (() => void) | undefined {
    return acquireLock(join(this.path, "lock"), waitMs);
  }

  /** A queued run is under way although no process here holds its lock. */
  markQueued(isQueued: boolean): void {
    if (isQueued) writeFileSync(join(this.path, "queued"), "");
    else rmSync(join(this.path, "queued"), { force: true });
  }

  readSetup(): Setup {
    return this.#read("setup.json", setupSchema);
  }

  writeSetup(setup: Setup): void {
    this.#write("setup.json", setup);
  }

  /** The last report. One that says it is running, with no process at work, was interrupted. */
  readReport(): RunReport {
    const read = () => this.#read("report.json", reportSchema) as unknown as RunReport;
    const report = read();
    const isInDoubt = report.status === "running" && !existsSync(join(this.path, "queued"));
    const release = isInDoubt ? this.lock() : undefined;
    if (!release) return report;
    // The process may have ended the run since the first reading.
    const last = read();
    release();
    return last.status === "running" ? interrupted(last) : last;
  }

  writeReport(report: RunReport): void {
    this.#write("report.json", report);
  }

  appendEvent(event: RunEvent): void {
    appendRecord(join(this.path, "events.jsonl"), event);
  }

  readEvents(): StoredEvent[] {
    return readRecords(join(this.path, "events.jsonl"), eventSchema) as unknown as StoredEvent[];
  }

  #read<Value>(name: string, schema: z.ZodType<Value>): Value {
    const path = join(this.path, name);
    try {
      return schema.parse(JSON.parse(readFileSync(path, "utf8")));
    } catch (cause) {
      const why = cause instanceof z.ZodError ? cause.issues[0]?.message : (cause as Error).message;
      throw new UsageError(`${path} cannot be read. ${why}.`, "Upgrade Baton, or delete that run's folder.", {
        cause,
      });
    }
  }

  /** By rename, so that a kill leaves the old file or the new one, never half. */
  #write(name: string, value: unknown): void {
    const path = join(this.path, name);
    writeFileSync(`${path}.new`, `${JSON.stringify(value, null, 2)}\n`);
    renameSync(`${path}.new`, path);
  }
}

/** A report as a run takes it up again. */
export function running(report: RunReport): RunReport {
  const unjudged = { verified: false, values: "unconfirmed", handoff: undefined, error: undefined } as const;
  return { ...report, ...unjudged, status: "running", missing: [] };
}

export function interrupted(report: RunReport): RunReport {
  const error = {
    message: "The run was interrupted. Its finished phases are kept.",
    next: `Go on with: baton resume ${report.run}`,
  };
  return { ...report, status: "interrupted", error };
}

export function blankReport(run: string, request: string): RunReport {
  const lists = {
    missing: [],
    gates: [],
    losses: [],
    documents: [],
    phases: [],
    sites: [],
    changes: [],
    checks: [],
    notes: [],
  };
  const usage = { modelCalls: 0, inputTokens: 0, outputTokens: 0 };
  return {
    version: 1,
    run,
    request,
    status: "running",
    verified: false,
    values: "unconfirmed",
    workflow: null,
    inputs: {},
    ...lists,
    usage,
  };
}
