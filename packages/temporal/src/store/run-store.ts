import { z } from "zod";
import type { Database, Query } from "./database.ts";

const standingSchema = z.object({
  id: z.string().regex(/^r[0-9a-f]+$/),
  /** Grows with every write. */
  revision: z.number(),
  discarded: z.boolean(),
  turn: z.string().nullable(),
  /** The turn is queued, or a worker has it. */
  isOpen: z.boolean(),
  /** How many workers have taken the turn. Only the last may write. */
  claims: z.number(),
  worker: z.string().nullable(),
  /** The turn ended in wrong usage or a bad config. */
  refused: z.boolean(),
});
const standingColumns = `id, revision, discarded, turn, job IS NOT NULL AS "isOpen", claims, worker, refused`;

/** How a run stands in the store. */
export type Standing = z.infer<typeof standingSchema>;

const bytes = z.instanceof(Buffer);
const fileSchema = z.object({ name: z.string(), revision: z.number(), content: bytes.nullable() });
export type StoredFile = z.infer<typeof fileSchema>;

export const branchSchema = z.object({
  repo: z.string(),
  branch: z.string(),
  head: z.string().optional(),
  targets: z.array(z.string()),
});
export type Branch = z.infer<typeof branchSchema>;

/** With no content, the store already has it for another run. */
export interface Bundle {
  repo: string;
  tip: string;
  content?: Buffer;
}

export const lockRun = async (query: Query, id: string): Promise<Standing> =>
  standingSchema.parse(
    (await query(`SELECT ${standingColumns} FROM runs WHERE id = $1 FOR UPDATE`, [id]))[0],
  );

/** All reading of the store. */
export class RunStore {
  constructor(readonly database: Database) {}

  /** Every run whose id has this start, the discarded ones included. */
  find(start: string): Promise<Standing[]> {
    const text = `SELECT ${standingColumns} FROM runs WHERE starts_with(id, $1)`;
    return this.#select(standingSchema, text, [start]);
  }

  async standingOf(id: string): Promise<Standing | undefined> {
    return (await this.#select(standingSchema, `SELECT ${standingColumns} FROM runs WHERE id = $1`, [id]))[0];
  }

  /** The open turns in which nothing has happened for a while. */
  quietTurns(seconds: number): Promise<{ run: string; turn: string }[]> {
    return this.#select(
      z.object({ run: z.string(), turn: z.string() }),
      "SELECT id AS run, turn FROM runs WHERE job IS NOT NULL AND changed_at < now() - $1 * interval '1 s'",
      [seconds],
    );
  }

  /** A run's files whose names match, where they are newer than the revisions `seen`. */
  files(run: string, names: RegExp, seen: Record<string, number>): Promise<StoredFile[]> {
    return this.#select(
      fileSchema,
      `SELECT name, revision, content FROM files
       WHERE run = $1 AND name ~ $2 AND revision > coalesce(($3::jsonb ->> name)::integer, 0)`,
      [run, names.source, JSON.stringify(seen)],
    );
  }

  async bundle(repo: string, tip: string): Promise<Buffer | undefined> {
    const text = "SELECT content FROM bundles WHERE repo = $1 AND tip = $2";
    return (await this.#select(z.object({ content: bytes }), text, [repo, tip]))[0]?.content;
  }

  /** The commits that have travelled for a run, newest first. */
  tipsOf(run: string): Promise<Bundle[]> {
    const text = "SELECT repo, tip FROM run_bundles WHERE run = $1 ORDER BY position DESC";
    return this.#select(z.object({ repo: z.string(), tip: z.string() }), text, [run]);
  }

  async hasBundle(repo: string, tip: string): Promise<boolean> {
    const text = "SELECT FROM bundles WHERE repo = $1 AND tip = $2";
    return (await this.#select(z.unknown(), text, [repo, tip])).length > 0;
  }

  /** The branches of every run, which no one clone has. */
  branches(): Promise<Branch[]> {
    const text = "SELECT jsonb_array_elements(branches) AS branch FROM runs";
    return this.#select(
      z.object({ branch: branchSchema }).transform(({ branch }) => branch),
      text,
      [],
    );
  }

  async #select<Row>(schema: z.ZodType<Row>, text: string, values: unknown[]): Promise<Row[]> {
    return z.array(schema).parse(await this.database.transaction((query) => query(text, values)));
  }
}
