import { join } from "node:path";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import type { RunFolder } from "./run-folder.ts";

export function checkpointsOf(folder: RunFolder): SqliteSaver {
  const saver = SqliteSaver.fromConnString(join(folder.path, "checkpoints.db"));
  // In WAL mode this still survives a kill, and spares a flush to disk at every step.
  saver.db.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
  return saver;
}
