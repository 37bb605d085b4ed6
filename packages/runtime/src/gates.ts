import type { GateResult, Job } from "@baton-orchestrator/core";
import { redact } from "@baton-orchestrator/repos";
import { verdictSchema } from "@baton-orchestrator/sdk/host";
import { z } from "zod";
import type { Context } from "./context.ts";

/** Asks every gate in the config. One that cannot answer is unknown, never clear. */
export function checkGates(context: Context, job: Job): Promise<GateResult[]> {
  return Promise.all(
    Object.entries(context.config.gates).map(async ([name, options]): Promise<GateResult> => {
      try {
        const gate = context.catalog.gates.get(name);
        if (!gate) throw new Error("No installed package provides it.");
        const { request, items } = context.sceneOf(job);
        const { state, reason } = verdictSchema.parse(
          await gate.check(gate.options.parse(options), { request, items }),
        );
        return { name, state, reason: redact(reason) };
      } catch (error) {
        return {
          name,
          state: "unknown",
          reason: redact(error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message),
        };
      }
    }),
  );
}
