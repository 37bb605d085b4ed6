import { join } from "node:path";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import { PortableSaver } from "./portable-saver.ts";
import type { RunFolder } from "./run-folder.ts";

export function checkpointsOf(folder: RunFolder): SqliteSaver {
  const saver = SqliteSaver.fromConnString(join(folder.path, "checkpoints.db"));
  // In WAL mode this still survives a kill, and spares a flush to disk at every step.
  saver.db.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
  return saver;
}

/** Whether a worker wrote it or this machine. */
export async function lastCheckpointOf(folder: RunFolder) {
  const thread = { configurable: { thread_id: folder.id } };
  const portable = await new PortableSaver(folder).getTuple(thread);
  if (portable) return portable;
  const saver = checkpointsOf(folder);
  return saver.getTuple(thread).finally(() => saver.db.close());
}
