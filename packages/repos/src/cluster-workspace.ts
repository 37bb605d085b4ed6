import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { readYaml } from "@baton-orchestrator/sdk/host";
import { z } from "zod";
import type { ClusterConfig } from "./cluster-config.ts";
import { type Config, configName, configSchema } from "./config.ts";

/** One machine's copy of a workspace whose runs go to workers. */
export interface ClusterWorkspace {
  root: string;
  cluster: ClusterConfig;
  repos: Config["repos"];
}

/** Reads no more of the config than it must, so that a fault elsewhere in it hides no run. */
export function readClusterWorkspace(root: string): ClusterWorkspace | undefined {
  const file = join(root, configName);
  const text = new TextDecoder().decode(readFileSync(file));
  if (!/\bcluster["']?\s*:/.test(text)) return undefined;
  const schema = z.object({ cluster: configSchema.shape.cluster, repos: configSchema.shape.repos });
  const { cluster, repos } = readYaml(relative(process.cwd(), file), text, schema).value;
  return cluster && { root, cluster, repos };
}
