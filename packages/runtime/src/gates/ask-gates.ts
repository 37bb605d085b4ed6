import { stripVTControlCharacters } from "node:util";
import type { GateResult, Report } from "@baton-orchestrator/core";
import { Interrupted, redact } from "@baton-orchestrator/repos";
import type { Gate, GateRun } from "@baton-orchestrator/sdk";
import { didYouMean, UsageError, verdictSchema } from "@baton-orchestrator/sdk/host";
import { z } from "zod";
import type { Context } from "../context.ts";
import { gateRunOf } from "./gate-run.ts";
import { loadGates } from "./load-gates.ts";
import { applyOverrides } from "./overrides.ts";

const longestWaitMs = 300_000;
const longestText = 1000;

/** Asks every gate in the config at once. One that cannot answer is unknown, never clear. */
export async function askGates(context: Context, report: Report): Promise<GateResult[]> {
  const configured = Object.entries(context.config.gates);
  if (configured.length === 0) return [];
  const gates = await loadGates(Object.keys(context.config.gates), context.catalog);
  const run = gateRunOf(context, report);
  const answers = configured.map(async ([name, options]): Promise<GateResult> => {
    const gate = gates.get(name);
    if (gate) return askGate(gate, options, run);
    return {
      name,
      state: "unknown",
      reason: `No installed package provides it.${didYouMean(name, [...gates.keys()])}`,
    };
  });
  return applyOverrides(context.folder, await Promise.all(answers));
}

export async function askGate(
  gate: Gate,
  options: unknown,
  run: Omit<GateRun, "signal">,
): Promise<GateResult> {
  const { name } = gate;
  const controller = new AbortController();
  const { signal } = controller;
  const timer = setTimeout(
    () => controller.abort(new Error("It gave no answer in five minutes.")),
    longestWaitMs,
  );
  const late = new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  try {
    const verdict = await Promise.race([gate.check(gate.options.parse(options), { ...run, signal }), late]);
    const { state, reason, details, reviewers } = verdictSchema.parse(verdict);
    return {
      name,
      state,
      reason: clean(reason),
      ...(details.length > 0 && {
        details: details.map(({ text, blocks, id, url }) => ({
          text: clean(text),
          blocks,
          ...(id && { id: clean(id) }),
          // A front end makes a link of it.
          ...(url && /^https?:\/\/\S+$/.test(url) && url.length <= longestText && { url: clean(url) }),
        })),
      }),
      ...(reviewers.length > 0 && { reviewers }),
    };
  } catch (error) {
    if (error instanceof Interrupted) throw error;
    return { name, state: "unknown", reason: clean(whyOf(error)) };
  } finally {
    clearTimeout(timer);
  }
}

function whyOf(error: unknown): string {
  if (error instanceof z.ZodError) return z.prettifyError(error);
  if (error instanceof UsageError) return `${error.message} ${error.next}`;
  return error instanceof Error ? error.message : String(error);
}

/** Others wrote an alert's text, so it is kept to one line that cannot drive a terminal. */
const clean = (text: string) =>
  redact(stripVTControlCharacters(text), { keepWords: true })
    .replaceAll(/[\p{Cc}\s]+/gu, " ")
    .trim()
    .slice(0, longestText);
