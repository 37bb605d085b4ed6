// A turn is the work on a run from one `run`, `resume` or `approve` until it ends or waits for a person.
import { UsageError } from "@baton-orchestrator/sdk/host";
import { z } from "zod";
import type { Database, Query } from "./database.ts";
import { type Branch, type Bundle, lockRun, type StoredFile } from "./run-store.ts";

export interface Turn {
  run: string;
  turn: string;
}

/** A worker's right to write, which lasts until the turn closes or is claimed again. */
export interface Claim extends Turn {
  number: number;
}

/** What is saved at once or not at all. A file's revision is the one that its writer last saw. */
export interface Parcel {
  files: StoredFile[];
  bundles: Bundle[];
}

export interface Progress extends Parcel {
  branches?: Branch[] | undefined;
  /** Closes the turn. */
  ending?: { refused: boolean };
}

/** The writer's turn was stopped, or given to another worker. */
export class Fenced extends Error {}

export const busy = (run: string) =>
  new UsageError(
    `The run ${run} is queued, or a worker has it.`,
    `Follow it with baton resume ${run}, where Ctrl-C stops it.`,
  );

/** Saves what a command wrote, and with `opening` queues a turn. Returns the run's new revision. */
export function saveRun(
  database: Database,
  run: string,
  parcel: Parcel,
  opening?: { turn: string; job: string },
): Promise<number> {
  return database.transaction(async (query) => {
    await query("INSERT INTO runs (id) VALUES ($1) ON CONFLICT DO NOTHING", [run]);
    const standing = await lockRun(query, run);
    if (standing.discarded) throw new UsageError(`The run ${run} has been discarded.`, "Start another.");
    if (!opening) return write(query, run, parcel, false);
    // Only the answer to an earlier try was lost. Any later revision will be pulled.
    if (standing.turn === opening.turn) return 0;
    if (standing.isOpen) throw busy(run);
    await query(
      "UPDATE runs SET turn = $2, job = $3, claims = 0, worker = NULL, refused = false WHERE id = $1",
      [run, opening.turn, opening.job],
    );
    return write(query, run, parcel, false);
  });
}

const claimedSchema = z.object({ number: z.number(), job: z.string() });

/** Takes a turn, from whoever had it. Undefined if it is closed. */
export async function claimTurn(database: Database, { run, turn }: Turn, worker: string) {
  const [row] = await database.transaction((query) =>
    query(
      `UPDATE runs SET claims = claims + 1, worker = $3, changed_at = now()
       WHERE id = $1 AND turn = $2 AND job IS NOT NULL RETURNING claims AS number, job`,
      [run, turn, worker],
    ),
  );
  return row ? { run, turn, ...claimedSchema.parse(row) } : undefined;
}

/** The only way in which a worker writes. The run's row is locked from the check of its claim to the commit. */
export function saveProgress(database: Database, claim: Claim, progress: Progress): Promise<number> {
  const { files, bundles, branches, ending } = progress;
  return database.transaction(async (query) => {
    const { turn, claims, isOpen, revision } = await lockRun(query, claim.run);
    if (!isOpen || turn !== claim.turn || claims !== claim.number) throw new Fenced();
    if (files.length + bundles.length === 0 && !ending) return revision;
    await query(
      `UPDATE runs SET branches = coalesce($2, branches),
       job = CASE WHEN $3 THEN NULL ELSE job END, refused = $4 WHERE id = $1`,
      [claim.run, branches && JSON.stringify(branches), Boolean(ending), Boolean(ending?.refused)],
    );
    return write(query, claim.run, progress, true);
  });
}

/** Closes a turn as it stands, which fences its worker. */
export async function stopTurn(database: Database, { run, turn }: Turn): Promise<void> {
  const text = "UPDATE runs SET job = NULL, revision = revision + 1 WHERE id = $1 AND turn = $2";
  await database.transaction((query) => query(text, [run, turn]));
}

/** Leaves only the run's id, from which other machines learn to drop their copies. */
export function deleteRun(database: Database, run: string): Promise<void> {
  return database.transaction(async (query) => {
    if ((await lockRun(query, run)).isOpen) throw busy(run);
    await query(`UPDATE runs SET discarded = true, revision = revision + 1, branches = '[]' WHERE id = $1`, [
      run,
    ]);
    await query("DELETE FROM files WHERE run = $1", [run]);
    await query(
      `WITH own AS (DELETE FROM run_bundles WHERE run = $1 RETURNING repo, tip)
       DELETE FROM bundles b USING own WHERE (b.repo, b.tip) = (own.repo, own.tip)
       AND NOT EXISTS (SELECT FROM run_bundles o WHERE (o.repo, o.tip) = (b.repo, b.tip) AND o.run <> $1)`,
      [run],
    );
  });
}

async function write(query: Query, run: string, parcel: Parcel, overrules: boolean): Promise<number> {
  const [row] = await query(
    "UPDATE runs SET revision = revision + 1, changed_at = now() WHERE id = $1 RETURNING revision",
    [run],
  );
  const { revision } = z.object({ revision: z.number() }).parse(row);
  for (const { repo, tip, content } of parcel.bundles) {
    if (content)
      await query("INSERT INTO bundles VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", [repo, tip, content]);
    await query("INSERT INTO run_bundles VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", [run, repo, tip]);
  }
  for (const { name, content, revision: seen } of parcel.files) {
    const [written] = await query(
      `INSERT INTO files VALUES ($1, $2, $3, $4) ON CONFLICT (run, name) DO UPDATE SET revision = $3, content = $4
       WHERE $5 OR files.revision <= $6 OR files.content IS NOT DISTINCT FROM $4 RETURNING name`,
      [run, name, revision, content, overrules, seen],
    );
    if (!written)
      throw new UsageError(`The run ${run} has just changed on another machine.`, "Run the command again.");
  }
  return revision;
}
