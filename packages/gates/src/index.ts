import type { Gate } from "@baton-orchestrator/sdk";
import { alerts } from "./alerts/alerts.ts";
import { freeze } from "./freeze/freeze.ts";
import { overlap } from "./overlap.ts";
import { reviewers } from "./reviewers/reviewers.ts";

/** An assessment is most wanted in the middle of an incident, so these gates hold up only the runs that edit. */
const forEdits = (gate: Gate): Gate => ({
  ...gate,
  check: async (options, run) =>
    run.edits ? gate.check(options, run) : { state: "clear", reason: "This run changes nothing." },
});

export const gates: Gate[] = [alerts, reviewers, freeze, overlap].map(forEdits);
