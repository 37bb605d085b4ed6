import { resolve } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import type { ClusterConfig } from "@baton-orchestrator/repos";
import { UsageError } from "@baton-orchestrator/sdk/host";
import pg from "pg";

export type Query = (text: string, values?: unknown[]) => Promise<unknown[]>;

/** PostgreSQL did not answer, so nothing is known of the run and nothing can be said of it. */
export class Unreachable extends UsageError {}

// A broken connection, a server that stops, starts or is full, a deadlock, and a transaction that timed out.
const passingCodes = /^(08|57P0|53300|40001|40P01|25P03)/;
const retryMs = 250;

/** One workspace's schema in PostgreSQL. */
export class Database {
  /** How long to go on trying while the server is away. Work on a run waits out a restart; a reader does not. */
  patienceMs = 0;
  readonly #pool: pg.Pool;
  readonly #place: string;

  constructor(
    root: string,
    readonly config: ClusterConfig,
    readonly onNotice: (text: string) => void,
  ) {
    const url = new URL(config.postgres);
    this.#place = `PostgreSQL at ${url.host || url.searchParams.get("host")}`;
    for (const key of ["sslrootcert", "sslcert", "sslkey"]) {
      const file = url.searchParams.get(key);
      if (file) url.searchParams.set(key, resolve(root, file));
    }
    const password = process.env.BATON_POSTGRES_PASSWORD;
    if (password) url.searchParams.set("password", password);
    this.#pool = new pg.Pool({
      connectionString: url.href,
      application_name: "baton",
      max: 4,
      connectionTimeoutMillis: 10_000,
      query_timeout: 120_000,
      allowExitOnIdle: true,
    });
    // A connection that breaks also fails its query, if it has one, and the pool replaces it.
    this.#pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  }

  /** `work` must be safe to repeat: a connection can break after the commit and before its answer. */
  async transaction<Result>(work: (query: Query) => Promise<Result>): Promise<Result> {
    const began = performance.now();
    for (let tries = 1; ; tries++) {
      try {
        return await this.#attempt(work);
      } catch (error) {
        // Even with no patience, a pooled connection from before a restart deserves a fresh one.
        const isOver = tries > 1 && performance.now() - began >= this.patienceMs;
        if (!(error instanceof Unreachable) || isOver) throw error;
        if (tries === 2) this.onNotice(`${this.#place} does not answer. Waiting for it.`);
        await delay(retryMs);
      }
    }
  }

  async #attempt<Result>(work: (query: Query) => Promise<Result>): Promise<Result> {
    const explained = (cause: Error) => Promise.reject(this.#explain(cause));
    const client = await Promise.resolve()
      .then(() => this.#pool.connect())
      .catch(explained);
    const query: Query = (text, values) => client.query(text, values).then(({ rows }) => rows, explained);
    try {
      // A frozen process must not hold a run's row for ever. Settings are local, for the sake of poolers.
      await query(`BEGIN; SET LOCAL search_path TO "${this.config.name}";
        SET LOCAL idle_in_transaction_session_timeout TO '60s'`);
      const result = await work(query);
      await query("COMMIT");
      client.release();
      return result;
    } catch (error) {
      // Closing the connection rolls back.
      client.release(true);
      throw error;
    }
  }

  #explain(cause: Error & { code?: string }): UsageError {
    const { message, code = "" } = cause;
    if (code.startsWith("28") || /password/i.test(message))
      return new UsageError(
        `${this.#place} refused to sign Baton in: ${message}.`,
        "Check the user in cluster.postgres in baton.yaml, and set BATON_POSTGRES_PASSWORD.",
      );
    const next = "Check the server, and cluster.postgres in baton.yaml.";
    return cause instanceof pg.DatabaseError && !passingCodes.test(code)
      ? new UsageError(`${this.#place} answered: ${message}.`, next, { cause })
      : new Unreachable(`${this.#place} cannot be reached: ${message || code}.`, next, { cause });
  }
}
