import type { GateRun } from "@baton-orchestrator/sdk";
import { verdictSchema } from "@baton-orchestrator/sdk/host";
import { gates } from "../src/index.ts";

export const gateNamed = (name: string) => gates.find((gate) => gate.name === name);

/** Asks a built-in gate about a run that adds a coupon to orders, with some of what it is told replaced. */
export async function ask(name: string, options: unknown, told: Partial<GateRun> = {}) {
  const gate = gateNamed(name);
  const run = {
    id: "r0000001",
    items: [{ entity: "orders", field: "coupon" }],
    entities: ["orders"],
    edits: true,
    sites: [{ repo: "warehouse", path: "sql/orders.sql", stage: "models" }],
    stages: ["models"],
    now: new Date(),
    readBase: () => undefined,
    forgeOf: () => undefined,
    personalFields: () => [],
    otherRuns: () => [],
    otherPullRequests: async () => [],
    ...told,
  };
  return verdictSchema.parse(await gate.check(gate.options.parse(options), run));
}
