import { statSync } from "node:fs";
import { resolve } from "node:path";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { serve } from "../mcp/serve.ts";

export function mcp({ workspace = "." }: { workspace?: string }): void {
  const folder = resolve(workspace);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new UsageError(`${folder} is not a folder.`, "Give --workspace the folder of baton.yaml.");
  serve(folder);
}
