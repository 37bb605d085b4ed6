import { UsageError } from "@baton-orchestrator/sdk/host";
import { z } from "zod";
import type { Database, Query } from "./database.ts";

/** The store's version is how many of these it has had. One that is released never changes. */
const migrations = [
  `CREATE TABLE runs (
     id text PRIMARY KEY,
     revision integer NOT NULL DEFAULT 0,
     discarded boolean NOT NULL DEFAULT false,
     -- The last turn, which is open while it has a job.
     turn text,
     job text,
     claims integer NOT NULL DEFAULT 0,
     worker text,
     refused boolean NOT NULL DEFAULT false,
     branches jsonb NOT NULL DEFAULT '[]',
     changed_at timestamptz NOT NULL DEFAULT now()
   );
   CREATE INDEX open_turns ON runs (id) WHERE job IS NOT NULL;
   CREATE TABLE files (
     run text REFERENCES runs,
     name text,
     revision integer NOT NULL,
     content bytea, -- Null once deleted.
     PRIMARY KEY (run, name)
   );
   CREATE TABLE bundles (repo text, tip text, content bytea NOT NULL, PRIMARY KEY (repo, tip));
   CREATE TABLE run_bundles (
     run text REFERENCES runs,
     repo text,
     tip text,
     position bigserial,
     PRIMARY KEY (run, repo, tip),
     FOREIGN KEY (repo, tip) REFERENCES bundles
   );
   CREATE INDEX ON run_bundles (repo, tip);
   CREATE TABLE verdicts (run text PRIMARY KEY, content text NOT NULL)`,
];

/** Brings the store up to this release. Any number of processes may do so at once. */
export async function migrate(database: Database): Promise<void> {
  const { name } = database.config;
  await database.transaction(async (query) => {
    if ((await versionOf(query, name)) === migrations.length) return;
    await query("SELECT pg_advisory_xact_lock(hashtext('baton'), hashtext($1))", [name]);
    const version = await versionOf(query, name);
    if (version > migrations.length)
      throw new UsageError(
        `The store "${name}" is at version ${version}, and this release of Baton reads up to ${migrations.length}.`,
        "Upgrade Baton on this machine.",
      );
    // IF NOT EXISTS would ask for the right to create a schema, even where an administrator has made it.
    const [schema] = await query("SELECT FROM pg_namespace WHERE nspname = $1", [name]);
    if (!schema) await query(`CREATE SCHEMA "${name}"`);
    if (version === 0) await query("CREATE TABLE store_versions (version integer PRIMARY KEY)");
    for (const [index, statements] of migrations.entries())
      if (index >= version) await query(`${statements}; INSERT INTO store_versions VALUES (${index + 1})`);
  });
}

async function versionOf(query: Query, schema: string): Promise<number> {
  const listing = "SELECT FROM pg_tables WHERE schemaname = $1 AND tablename = 'store_versions'";
  if ((await query(listing, [schema])).length === 0) return 0;
  const [row] = await query(`SELECT max(version) AS version FROM "${schema}".store_versions`);
  return z.object({ version: z.number() }).parse(row).version;
}
