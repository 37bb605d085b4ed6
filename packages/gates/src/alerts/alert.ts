import type { GateRun } from "@baton-orchestrator/sdk";
import { mentions } from "../scope.ts";
import type { Source } from "./options.ts";

/** An alert or incident of any service. */
export interface Alert {
  /** The same for as long as it fires, and another if it resolves and fires again. */
  id: string;
  name: string;
  description: string;
  labels: Record<string, string>;
  suppressed?: "silenced" | "inhibited" | "muted" | undefined;
  url?: string | undefined;
}

/** The most that is read of one answer. */
export const mostAnswerBytes = 32 * 1024 * 1024;

/** Whether an alert has every label of `match` and none of `except`. A missing label is an empty one. */
export function counts({ labels }: Alert, { match, except }: Source, run: GateRun): boolean {
  const fits = ([label, values]: [string, string[]]) => {
    const own = Object.hasOwn(labels, label) ? (labels[label] ?? "") : "";
    return values.some((value) => {
      if (value === "{entity}") return run.entities.some((entity) => mentions(own, entity));
      if (value === "{stage}") return run.stages.some((stage) => mentions(own, stage));
      const parts = value.split("*").map((part) => part.replaceAll(/[\\^$.+?()[\]{}|]/g, "\\$&"));
      return new RegExp(`^${parts.join(".*")}$`, "s").test(own);
    });
  };
  return Object.entries(match).every(fits) && !Object.entries(except).some(fits);
}
