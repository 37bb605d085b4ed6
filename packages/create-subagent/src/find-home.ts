import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** What a folder is part of, which decides where new files go. */
export interface Home {
  kind: "workspace" | "plugin" | "checkout" | "none";
  folder: string;
}

function manifestIn(folder: string): { name?: unknown; baton?: unknown } {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(join(folder, "package.json")))) ?? {};
  } catch {
    return {};
  }
}

/** Baton's own repository. */
export const isCheckout = (folder: string): boolean =>
  manifestIn(join(folder, "packages/sdk")).name === "@baton-orchestrator/sdk";

export function findHome(cwd: string, folder = cwd): Home {
  if (existsSync(join(folder, "baton.yaml"))) return { kind: "workspace", folder };
  if (isCheckout(folder)) return { kind: "checkout", folder };
  // A built-in subagent's knowledge and workflows lie at the root of the checkout.
  if (manifestIn(folder).baton && !isCheckout(join(folder, "../.."))) return { kind: "plugin", folder };
  return dirname(folder) === folder ? { kind: "none", folder: cwd } : findHome(cwd, dirname(folder));
}
