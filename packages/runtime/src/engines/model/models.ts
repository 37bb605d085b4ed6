import type { Context } from "../../context.ts";
import { Meter } from "./meter.ts";

// A small model's try costs seconds, and it is often right only after a few.
const attempts = { withTools: 2, withoutTools: 5 };

/** A run's models: which one a subagent calls, and what has been learnt of each since the process began. */
export class Models {
  readonly meter: Meter;
  readonly withoutTools = new Set<string>();
  /** Why a model cannot be called, where trying again would not help. */
  readonly refusals = new Map<string, string>();
  /** The expressions that a small model has already given for each site. */
  readonly answers = new Map<string, string[]>();

  constructor(readonly context: Context) {
    this.meter = new Meter(context);
  }

  nameFor(subagent: string, isRetry = false): string | undefined {
    const { model, config } = this.context.setup;
    const first = model ?? config.models[subagent] ?? config.model;
    return first && isRetry ? (config.retryModel ?? first) : first;
  }

  attemptsFor(subagent: string): number {
    const name = this.nameFor(subagent, true);
    if (!name) return 0;
    return this.withoutTools.has(name) && !this.refusals.has(name)
      ? attempts.withoutTools
      : attempts.withTools;
  }
}
