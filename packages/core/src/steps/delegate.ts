import type { Ports } from "../ports.ts";
import type { Usage } from "../report.ts";
import { type Entry, jobOf, type RunState, resultOf } from "../state.ts";
import { blame, nextEngine, readyFor, recorded, retryOrFail, withEntry } from "./retry.ts";

export const isOpen = ({ status }: Entry): boolean => status === "pending" || status === "needs-input";

const sum = (usage: Usage, earlier?: Usage): Usage => ({
  modelCalls: usage.modelCalls + (earlier?.modelCalls ?? 0),
  inputTokens: usage.inputTokens + (earlier?.inputTokens ?? 0),
  outputTokens: usage.outputTokens + (earlier?.outputTokens ?? 0),
});

/** Step 6: one attempt by one subagent. */
export async function delegate(given: RunState, index: number, ports: Ports): Promise<RunState> {
  const entry = given.phases[index];
  if (!entry) return given;
  const { subagent, action, diagnosis } = entry;
  const resumed = entry.status === "needs-input";
  const judges = ports.readSubagent(entry).writes.length === 0;
  const next = judges ? "precedent" : (nextEngine(given, entry, ports) ?? entry.engine);
  const engine = resumed ? "handoff" : next;
  const attempts = entry.attempts + (resumed ? 0 : 1);
  const before = readyFor(engine, given, entry, ports);
  if (before.status === "failed") return { ...given, status: "failed", error: before.error };

  ports.emit({ type: "subagent.started", phase: entry.name, subagent, engine, attempt: attempts });
  const outcome = await ports.delegate({
    ...jobOf(before),
    entry: index,
    subagent,
    action,
    engine,
    diagnosis,
    isRetry: entry.tried.includes(engine),
    resumed,
  });

  const { knowledge, contribution, usage } = outcome;
  let state = withEntry(before, index, { engine, attempts, knowledge, tried: [...entry.tried, engine] });
  if (usage) {
    state = withEntry(state, index, { usage: sum(usage, entry.usage) });
    state = { ...state, usage: sum(usage, before.usage) };
  }
  if (contribution) {
    state = recorded({ ...state, work: [...state.work, contribution] }, ports);
    // The branch could not take the work, so the attempt must be made again on resume.
    if (state.status === "failed")
      return { ...before, status: "failed", error: state.error, usage: state.usage };
  }

  switch (outcome.kind) {
    case "done":
      state = withEntry(state, index, { status: "done", diagnosis: undefined, reason: undefined });
      break;
    case "skipped":
      state = withEntry(state, index, { attempts: entry.attempts, tried: entry.tried });
      state = withEntry(state, index, { status: "skipped", reason: outcome.reason });
      break;
    case "unfinished":
      state = retryOrFail(state, index, outcome.reason, ports);
      break;
    case "faulted":
      state = blame(state, outcome.fault, ports);
      break;
    case "handed-off": {
      const error = {
        message: outcome.reason,
        next: `Follow the brief, then run: baton resume ${state.run}`,
      };
      state = withEntry(state, index, { status: "needs-input", reason: outcome.reason.split("\n")[0] });
      state = { ...state, status: "needs-input", handoff: outcome.handoff, error };
      break;
    }
    case "stopped":
      state = {
        ...withEntry(state, index, { status: resumed ? "needs-input" : "failed" }),
        status: "failed",
        error: outcome.problem,
      };
  }
  const result = resultOf(state.phases[index] ?? entry);
  ports.emit({ type: "subagent.finished", result, files: Object.keys(contribution?.files ?? {}) });
  return state;
}

/** Step 7: confirms the final commits with every check and the proof, or sends a failure back. */
export async function verify(before: RunState, ports: Ports): Promise<RunState> {
  const state = recorded(before, ports);
  if (state.status === "failed") return state;
  const { checks, proof, confirmed, notes, fault } = await ports.verify(jobOf(state));
  const judged = { ...state, checks, proof, notes };
  if (fault) return blame(judged, fault, ports);

  // Nothing run means not verified.
  const checked = checks.length > 0 && checks.every(({ outcome }) => outcome === "passed");
  const values = confirmed && proof?.passed ? "confirmed" : "unconfirmed";
  return { ...judged, status: "done", verified: checked && proof?.passed !== false, values };
}
