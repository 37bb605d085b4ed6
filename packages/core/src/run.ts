import type { BaseCheckpointSaver } from "@langchain/langgraph";
import { compileWorkflow } from "./graph.ts";
import type { Ports } from "./ports.ts";
import type { Report } from "./report.ts";
import { type Entry, initialState, type RunState, reportOf } from "./state.ts";
import { read } from "./steps/read.ts";

export type Start = Parameters<typeof initialState>[0];

/**
 * Runs a request from its last checkpoint, if it has one, until it ends or must wait.
 * `restart` reads the request anew, as is right while nothing has been edited.
 */
export async function advance(
  start: Start,
  ports: Ports,
  checkpointer?: BaseCheckpointSaver,
  restart = false,
): Promise<Report> {
  const configurable = { thread_id: start.run };
  const saved = restart ? undefined : await checkpointer?.getTuple({ configurable });
  // A checkpoint from the very start of a call still holds the state as that call's input.
  const { run, __start__: input } = (saved?.checkpoint.channel_values ?? {}) as {
    run?: RunState;
    __start__?: { run: RunState };
  };
  const last = input?.run ?? run;

  const isPrepared = last?.step === "gate" || last?.step === "delegate";
  let state = isPrepared ? reopen(last, start) : initialState(start);
  if (state.step === "read") {
    ports.emit({ type: "step.started", step: "read" });
    state = { ...state, ...read(state, ports) };
  }

  // Without synchronous durability a kill would lose finished steps.
  const options = { configurable, durability: "sync", streamMode: "values", recursionLimit: 1000 } as const;
  for await (const values of await compileWorkflow(state.workflow, ports, checkpointer).stream(
    { run: state },
    options,
  )) {
    state = values.run;
    ports.emit({ type: "run.saved", report: reportOf(state) });
  }
  return reportOf(state);
}

/**
 * Asks the gates again, then takes up the open subagent, or with none verifies again. A failed one, or a change
 * of engine, starts with all its attempts again. Only a change to a model or an agent takes a handoff back.
 */
function reopen(state: RunState, { engine, mode, approved }: Start): RunState {
  const switched = engine !== state.engine;
  const phases = state.phases.map((entry): Entry => {
    const takenBack =
      entry.status === "needs-input" && switched && (engine === "model" || engine === "agent");
    if (entry.status === "failed" || takenBack) return { ...entry, status: "pending", tried: [] };
    return switched ? { ...entry, tried: [] } : entry;
  });
  const unjudged = { verified: false, values: "unconfirmed", handoff: undefined, error: undefined } as const;
  return { ...state, ...unjudged, step: "gate", status: "running", engine, mode, approved, phases };
}
