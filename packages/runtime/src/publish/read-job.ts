import { join } from "node:path";
import type { Job } from "@baton-orchestrator/core";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import type { RunFolder } from "../runs/run-folder.ts";

/** What a finished run was asked and what it wrote, from its last checkpoint. */
export async function readJob(folder: RunFolder): Promise<Job> {
  const checkpointer = SqliteSaver.fromConnString(join(folder.path, "checkpoints.db"));
  try {
    const saved = await checkpointer.getTuple({ configurable: { thread_id: folder.id } });
    const state = saved?.checkpoint.channel_values.run as Job | undefined;
    if (!state?.workflow)
      throw new UsageError(
        `The run ${folder.id} has lost its checkpoints.`,
        "Discard it, and run the request again.",
      );
    const { request, remainder, workflow, items, work } = state;
    return { request, remainder, workflow, items, work };
  } finally {
    checkpointer.db.close();
  }
}
