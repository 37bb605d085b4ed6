import { readClusterWorkspace } from "@baton-orchestrator/repos";
import type { Cluster } from "@baton-orchestrator/temporal";
import { printable, styleFor } from "./render/style.ts";

/** The workspace's cluster, if baton.yaml names one. A workspace with none loads nothing of it. */
export async function clusterOf(root: string): Promise<Cluster | undefined> {
  const workspace = readClusterWorkspace(root);
  if (!workspace) return undefined;
  const { Cluster } = await import("@baton-orchestrator/temporal");
  const { stderr } = process;
  let last = "";
  return Cluster.open(workspace, (notice) => {
    // In a terminal, the last line may be the progress of a run.
    if (notice !== last)
      stderr.write(`${stderr.isTTY ? "\r\x1B[K" : ""}${styleFor(stderr).warn(printable(notice))}\n`);
    last = notice;
  });
}
