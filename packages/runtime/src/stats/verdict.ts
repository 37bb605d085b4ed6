import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";

const editSchema = z.object({
  path: z.string(),
  /** A person `added` an edit of a file that Baton left, `changed` or `reverted` Baton's, or settled a `conflict`. */
  kind: z.enum(["added", "changed", "reverted", "conflict"]),
  /** Who wrote the file, or should have. */
  subagent: z.string().optional(),
});

const fateSchema = z.object({
  /** Baton's last commit. Once a redo replaces it, only a merge still stands. */
  head: z.string(),
  state: z.enum(["merged", "open", "closed", "unpublished", "unknown"]),
  url: z.string().optional(),
  /** Git does not record when a branch was fast-forwarded by hand. */
  mergedAt: z.iso.datetime().optional(),
  mergeCommit: z.string().optional(),
  edits: z.array(editSchema).default([]),
});

const verdictSchema = z.object({
  version: z.literal(1),
  run: z.string(),
  request: z.string(),
  workflow: z.string(),
  startedAt: z.iso.datetime(),
  tokens: z.number(),
  /** The subagents that worked on it. */
  phases: z.array(z.object({ subagent: z.string(), engine: z.string(), tokens: z.number() })),
  /** Baton had stopped partway, so whoever merged it took over. */
  unfinished: z.boolean().default(false),
  repos: z.record(z.string(), fateSchema),
});

export type Edit = z.infer<typeof editSchema>;
/** What became of a run's work in one repository. */
export type Fate = z.infer<typeof fateSchema>;
/** All that the figures need of a run, so that it outlives the run's folder. */
export type Verdict = z.infer<typeof verdictSchema>;

/** A change has merged only when every part of it has, and one closed part keeps it from ever doing so. */
export function stateOf({ repos }: Verdict): Fate["state"] {
  const states = new Set(Object.values(repos).map(({ state }) => state));
  const [only, another] = states;
  if (only && !another) return only;
  return (["closed", "unknown"] as const).find((state) => states.has(state)) ?? "open";
}

const folderIn = (root: string) => join(root, ".baton", "verdicts");

/** The kept verdicts by run. `unreadable` are left as they are, since a newer release may have written them. */
export function readVerdicts(root: string): {
  verdicts: Map<string, Verdict>;
  unreadable: Map<string, string>;
} {
  const folder = folderIn(root);
  const verdicts = new Map<string, Verdict>();
  const unreadable = new Map<string, string>();
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    if (!name.endsWith(".json")) continue;
    const [run, path] = [name.slice(0, -".json".length), join(folder, name)];
    try {
      verdicts.set(run, verdictSchema.parse(JSON.parse(readFileSync(path, "utf8"))));
    } catch {
      unreadable.set(run, path);
    }
  }
  return { verdicts, unreadable };
}

export function writeVerdict(root: string, verdict: Verdict): void {
  writeWhole(join(folderIn(root), `${verdict.run}.json`), `${JSON.stringify(verdict, null, 2)}\n`);
}

/** No lock is held, so each process renames a file of its own. */
export function writeWhole(path: string, content: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, content);
  renameSync(`${path}.${process.pid}`, path);
}
