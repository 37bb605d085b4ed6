import type { BaseCheckpointSaver } from "@langchain/langgraph";
import { compileWorkflow } from "./graph.ts";
import type { Ports } from "./ports.ts";
import type { Report } from "./report.ts";
import type { Item } from "./request/read-request.ts";
import { initialState, type RunState, reportOf } from "./state.ts";
import { read } from "./steps/read.ts";

export type Start = Parameters<typeof initialState>[0];

export interface Resumption {
  answers: Item;
  engine?: RunState["engine"] | undefined;
}

/** Runs a request from its last checkpoint, if it has one, until it ends or must wait. */
export async function advance(
  start: Start,
  ports: Ports,
  checkpointer: BaseCheckpointSaver,
  resumption?: Resumption,
): Promise<Report> {
  const configurable = { thread_id: start.run };
  const saved = await checkpointer.getTuple({ configurable });
  const { run, __start__: input } = (saved?.checkpoint.channel_values ?? {}) as {
    run?: RunState;
    __start__?: { run: RunState };
  };
  let state = input?.run ?? run ?? initialState(start);
  if (state.status === "done") return reportOf(state);

  if (resumption) state = reopen(state, resumption);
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

/** Before any work, a run starts over with its new answers. After, it takes up the open subagent. */
function reopen(state: RunState, { answers, engine = state.engine }: Resumption): RunState {
  // A plan that is resumed stays a plan until it is complete, and is then carried out.
  const mode = state.status === "planned" ? "run" : state.mode;
  if (state.step !== "delegate")
    return initialState({
      run: state.run,
      request: state.request,
      mode,
      engine,
      answers: { ...state.answers, ...answers },
    });

  const phases = state.phases.map((entry) => {
    const fresh =
      entry.status === "failed" ||
      (engine !== state.engine && entry.status !== "done" && entry.status !== "skipped");
    return fresh
      ? { ...entry, status: "pending" as const, tried: [] }
      : engine === state.engine
        ? entry
        : { ...entry, tried: [] };
  });
  return { ...state, status: "running", engine, phases, handoff: undefined, error: undefined };
}
