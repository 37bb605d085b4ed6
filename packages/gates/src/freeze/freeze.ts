import { defineGate, type Verdict } from "@baton-orchestrator/sdk";
import { oneOrMany } from "../options.ts";
import { inScope, unknownStages } from "../scope.ts";
import { turnAt, windowSchema } from "./window.ts";

export const freeze = defineGate({
  name: "freeze",
  options: oneOrMany(windowSchema),
  validate: (windows, { stages }) => unknownStages(windows, stages),

  async check(windows, run): Promise<Verdict> {
    const details = windows.flatMap((window) => {
      const turn = inScope(window, run) && turnAt(window, run.now);
      if (!turn) return [];
      const end = window.to.isWholeDay
        ? turn.end.minus({ hours: 12 }).toFormat("'the end of' ccc d LLL yyyy", { locale: "en" })
        : turn.end.toFormat("ccc d LLL yyyy HH:mm", { locale: "en" });
      // With its start, so that an override of this weekend's freeze does not hold for the next.
      const id = `${window.name} ${turn.start.toUTC().toISO()}`;
      return { id, text: `${window.name} lasts until ${end}, ${window.timeZone}.`, blocks: true };
    });
    return details.length > 0
      ? { state: "blocked", reason: details.map(({ text }) => text).join(" "), details }
      : { state: "clear", reason: "No freeze holds for this change now." };
  },
});
