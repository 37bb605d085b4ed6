import { requireSandbox } from "@baton-orchestrator/repos";
import type { Catalog } from "../catalog/catalog.ts";
import { type AgentChoice, chooseAgent } from "../engines/agent/choose-agent.ts";
import { checkModels } from "../engines/model/check-models.ts";
import type { Setup } from "./run-folder.ts";

/** Refuses a run whose model's key, agent or sandbox is missing here, before it has done anything. A plan needs none. */
export function checkMachine(
  root: string,
  setup: AgentChoice & Pick<Setup, "mode" | "engine" | "model" | "checks">,
  catalog: Catalog,
): void {
  const { mode, engine, checks, config } = setup;
  checkModels(setup, config, mode, catalog);
  if (mode === "plan") return;
  if (engine === "agent") chooseAgent(root, setup);
  if (config.sandbox && (checks || engine === "agent")) requireSandbox(config.sandbox.network === true);
}
