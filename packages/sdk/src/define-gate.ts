import { z } from "zod";
import type { Item } from "./task.ts";

export const verdictSchema = z.object({ state: z.enum(["clear", "blocked", "unknown"]), reason: z.string() });

/** A condition that must be clear before any work starts. One that throws counts as unknown. */
export interface Gate<Options = unknown> {
  /** Its key under `gates` in `baton.yaml`. */
  name: string;
  options: z.ZodType<Options>;
  check(
    options: Options,
    run: { request: string; items: readonly Item[] },
  ): Promise<z.infer<typeof verdictSchema>>;
}

/** Types a gate. A subagent's package offers its gates in an export named `gates`. */
export function defineGate<Options>(gate: Gate<Options>): Gate<Options> {
  return gate;
}
