import type { Job } from "@baton-orchestrator/core";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { lastCheckpointOf } from "../runs/checkpoints.ts";
import type { RunFolder } from "../runs/run-folder.ts";

/** What a finished run was asked and what it wrote, from its last checkpoint. */
export async function readJob(folder: RunFolder): Promise<Job> {
  const state = (await lastCheckpointOf(folder))?.checkpoint.channel_values.run as Job | undefined;
  if (!state?.workflow)
    throw new UsageError(
      `The run ${folder.id} has lost its checkpoints.`,
      "Discard it, and run the request again.",
    );
  const { request, remainder, workflow, items, work } = state;
  return { request, remainder, workflow, items, work };
}
