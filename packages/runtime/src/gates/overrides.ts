import type { GateResult } from "@baton-orchestrator/core";
import { type Config, redact } from "@baton-orchestrator/repos";
import { didYouMean, UsageError } from "@baton-orchestrator/sdk/host";
import { z } from "zod";
import { storedFile, version } from "../publish/stored.ts";
import { currentUser } from "../runs/current-user.ts";
import type { RunFolder } from "../runs/run-folder.ts";

/** The reason for going past each gate, by the gate's name. */
export type Overrides = Record<string, string>;

const longestReason = 500;

const stored = storedFile(
  "overrides.json",
  z.object({
    version,
    overrides: z.array(
      z.object({
        gate: z.string(),
        reason: z.string(),
        by: z.string(),
        at: z.iso.datetime(),
        /** What it lets through. Absent until the gate has been asked. */
        covers: z.array(z.string()).optional(),
        /** It has let the run through. */
        used: z.boolean(),
      }),
    ),
  }),
);

export const isShut = ({ state, overridden }: GateResult): boolean => state !== "clear" && !overridden;

/** What shuts a gate. Its reason will not do, since that may hold a count or a time. */
function causesOf({ state, details = [] }: GateResult): string[] {
  const causes = details.filter(({ blocks }) => blocks).map(({ id, text }) => id ?? text);
  return state === "clear" ? [] : causes.length > 0 ? causes : [state];
}

export function checkOverrides(given: Overrides, { gates }: Config): void {
  const names = Object.keys(gates);
  for (const [name, reason] of Object.entries(given)) {
    if (!names.includes(name))
      throw new UsageError(
        `baton.yaml has no gate "${name}".${didYouMean(name, names)}`,
        names.length > 0 ? `Override one of: ${names.join(", ")}.` : "Leave out --override.",
      );
    // REASON is what a pasted hint has in its place.
    if (!/[\p{L}\p{N}]/u.test(reason) || reason === "REASON" || reason.length > longestReason)
      throw new UsageError(
        `An override needs a reason, of up to ${longestReason} characters.`,
        `Write it as: --override "${name}=why this may go on"`,
      );
  }
}

/** Keeps new overrides. Each covers what `seen` showed its giver, or else what the gate first answers. */
export function addOverrides(folder: RunFolder, given: Overrides, seen: readonly GateResult[]): void {
  const added = Object.entries(given).map(([gate, reason]) => {
    const shown = seen.find((each) => each.name === gate && isShut(each));
    return {
      gate,
      reason: redact(reason.replaceAll(/[\p{Cc}\s]+/gu, " ").trim(), { keepWords: true }),
      by: currentUser() ?? "unknown",
      at: new Date().toISOString(),
      covers: shown && causesOf(shown),
      used: false,
    };
  });
  if (added.length === 0) return;
  // A new one takes the place of any that did not get the run through.
  const kept = stored.read(folder)?.overrides.filter(({ gate, used }) => used || !Object.hasOwn(given, gate));
  stored.write(folder, { version: 1, overrides: [...(kept ?? []), ...added] });
}

/** Lays a run's overrides over its gates' answers. What has arrived since an override still blocks. */
export function applyOverrides(folder: RunFolder, answers: GateResult[]): GateResult[] {
  const all = stored.read(folder)?.overrides ?? [];
  const results = answers.map((answer): GateResult => {
    const causes = causesOf(answer);
    const own = all.filter(({ gate }) => gate === answer.name);
    for (const override of own) override.covers ??= causes;

    const relevant = own.filter(({ covers }) => causes.some((cause) => covers?.includes(cause)));
    const covered = new Set(relevant.flatMap(({ covers }) => covers));
    const overridden = causes.length > 0 && causes.every((cause) => covered.has(cause));
    if (overridden) for (const override of relevant) override.used = true;

    const overrides = own.filter(({ used }) => used).map(({ reason, by, at }) => ({ reason, by, at }));
    const isOutrun = causes.length > 0 && !overridden && own.length > 0;
    return {
      ...answer,
      ...(isOutrun && { reason: `${answer.reason} The override does not cover what has come since.` }),
      ...(overrides.length > 0 && { overrides, overridden }),
    };
  });
  if (all.length > 0) stored.write(folder, { version: 1, overrides: all });
  return results;
}
