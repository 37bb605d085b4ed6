import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { z } from "zod";
import { RunFolder } from "./run-folder.ts";

const summarySchema = z.object({
  run: z.string(),
  status: z.string(),
  verified: z.boolean(),
  workflow: z.string().nullable(),
  request: z.string(),
  startedAt: z.string(),
  askedBy: z.string().optional(),
});

export type RunSummary = z.infer<typeof summarySchema>;

/** Summaries, each with the stamp of the report that it was made from. It only saves time, and may be deleted. */
const indexSchema = z.object({ version: z.literal(1), runs: z.array(z.tuple([z.string(), summarySchema])) });
type Index = z.infer<typeof indexSchema>;

/** Every run, newest first. Only those that have changed since the last listing are read. */
export function listRuns(root: string): RunSummary[] {
  const path = join(root, ".baton", "index.json");
  const known = new Map(readIndex(path).map((entry) => [entry[1].run, entry]));
  let isStale = false;
  const runs = RunFolder.candidates(root).flatMap((folder): Index["runs"] => {
    const [stamp, entry] = [folder.stamp(), known.get(folder.id)];
    // A killed process leaves its report as it was.
    if (entry && entry[0] === stamp && entry[1].status !== "running") return [entry];
    const summary = summaryOf(folder);
    if (!summary) return [];
    isStale ||= summary.status !== "running";
    return [[stamp, summary]];
  });
  if (isStale) writeIndex(path, { version: 1, runs: runs.filter(([, { startedAt }]) => startedAt !== "") });
  return runs
    .map(([, summary]) => summary)
    .sort((a, b) => Number(a.startedAt < b.startedAt) - Number(a.startedAt > b.startedAt));
}

function summaryOf(folder: RunFolder): RunSummary | undefined {
  if (!folder.exists()) return undefined;
  try {
    const { run, status, verified, workflow, request } = folder.readReport();
    const { startedAt, askedBy } = folder.readSetup();
    return { run, status, verified, workflow, request, startedAt, askedBy };
  } catch (error) {
    // One that cannot be read must not hide the others. `baton show` says what is wrong with it.
    if (!(error instanceof UsageError)) throw error;
    return { run: folder.id, status: "failed", verified: false, workflow: null, request: "", startedAt: "" };
  }
}

function readIndex(path: string): Index["runs"] {
  try {
    return indexSchema.parse(JSON.parse(readFileSync(path, "utf8"))).runs;
  } catch {
    return [];
  }
}

function writeIndex(path: string, index: Index): void {
  const draft = `${path}.${process.pid}`;
  try {
    writeFileSync(draft, JSON.stringify(index));
    renameSync(draft, path);
  } catch {
    // Runs can still be listed on a disk that is full or read-only.
    rmSync(draft, { force: true });
  }
}
