import type { ClusterWorkspace } from "@baton-orchestrator/repos";
import { Database } from "./store/database.ts";
import { migrate } from "./store/migrate.ts";
import { RunStore } from "./store/run-store.ts";

/** This machine's copy of a workspace, and the store that it shares with the others. */
export interface Site extends ClusterWorkspace {
  database: Database;
  store: RunStore;
  /** Tells the user something that stops nothing. */
  onNotice(text: string): void;
}

/** How long work on a run waits for PostgreSQL to come back. */
export const patienceMs = 120_000;

export async function openSite(
  workspace: ClusterWorkspace,
  onNotice: Site["onNotice"],
  waitMs = 0,
): Promise<Site> {
  const database = new Database(workspace.root, workspace.cluster, onNotice);
  database.patienceMs = waitMs;
  await migrate(database);
  return { ...workspace, database, store: new RunStore(database), onNotice };
}
