import type { Fault, Ports } from "../ports.ts";
import type { Engine } from "../report.ts";
import { type Entry, jobOf, type RunState } from "../state.ts";

const ladders = (models: Engine[]): Record<RunState["engine"], Engine[]> => ({
  auto: ["precedent", ...models, "handoff"],
  precedent: ["precedent"],
  model: ["model", ...models],
  agent: ["agent", "agent", "agent"],
  handoff: ["handoff"],
});

/** The engine for an entry's next attempt, or undefined when they are used up. A person may always try again. */
export function nextEngine(
  { engine }: RunState,
  { subagent, tried, needsPerson }: Entry,
  { modelAttempts }: Ports,
): Engine | undefined {
  if (needsPerson) return "handoff";
  const ladder = ladders(Array(modelAttempts(subagent)).fill("model"))[engine];
  return ladder[tried.length] ?? (ladder.at(-1) === "handoff" ? "handoff" : undefined);
}

export function withEntry(state: RunState, index: number, change: Partial<Entry>): RunState {
  return {
    ...state,
    phases: state.phases.map((entry, at) => (at === index ? { ...entry, ...change } : entry)),
  };
}

/** Brings the branches in line with the state's work. */
export function recorded(state: RunState, ports: Ports): RunState {
  const result = ports.record(jobOf(state));
  return "problem" in result
    ? { ...state, status: "failed", error: result.problem }
    : { ...state, ...result };
}

/** Queues another attempt with the diagnosis, or fails the run if there is none left. */
export function retryOrFail(state: RunState, index: number, diagnosis: string, ports: Ports): RunState {
  const entry = state.phases[index];
  if (!entry) return state;
  const reason = diagnosis.split("\n")[0];
  if (nextEngine(state, entry, ports))
    return withEntry(state, index, { status: "pending", diagnosis, reason });
  const message = `${entry.subagent} could not finish with the ${entry.engine} engine. ${diagnosis}`;
  const next = `Try again with baton resume ${state.run}, or finish it by hand: baton resume ${state.run} --engine handoff`;
  return {
    ...withEntry(state, index, { status: "failed", diagnosis, reason }),
    status: "failed",
    error: { message, next },
  };
}

/** Step 7, for a failure: sends it back to the subagent that owns the stage, and rolls that attempt back. */
export function blame(state: RunState, fault: Fault, ports: Ports): RunState {
  const index = state.phases.findLastIndex(
    (each) => each.status !== "pending" && ports.readSubagent(each).writes.includes(fault.role),
  );
  const entry = state.phases[index];
  if (!entry) {
    const next = `No subagent of this workflow may edit the stage ${fault.stage}. Once it is mended, run: baton resume ${state.run}`;
    return { ...state, status: "failed", error: { message: fault.message, next: fault.next ?? next } };
  }
  ports.emit({ type: "subagent.blamed", subagent: entry.subagent, message: fault.message });
  if (fault.needsPerson)
    return retryOrFail(withEntry(state, index, { needsPerson: true }), index, fault.message, ports);

  // A person's work is never thrown away, and a person is better off with the precedent's than with none.
  const attempt = state.work.findLast((each) => each.entry === index && each.engine === entry.engine);
  const keep =
    entry.engine === "handoff" ||
    (entry.engine === "precedent" && nextEngine(state, entry, ports) !== "model");
  const work = state.work.filter((each) => keep || each !== attempt);
  const forModel = !keep && entry.engine === "precedent";
  const next = withEntry({ ...state, work }, index, forModel ? { rollback: [state.work, work] } : {});
  return recorded(retryOrFail(next, index, fault.message, ports), ports);
}

/** Undoes that rollback for a person and redoes it for any other engine, unless the work has moved on since. */
export function readyFor(engine: Engine, state: RunState, { rollback }: Entry, ports: Ports): RunState {
  const [work, other] = (engine === "handoff" ? rollback : rollback?.toReversed()) ?? [];
  const isUnmoved = JSON.stringify(other) === JSON.stringify(state.work);
  return work && isUnmoved ? recorded({ ...state, work }, ports) : state;
}
