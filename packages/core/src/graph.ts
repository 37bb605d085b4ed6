import { Annotation, type BaseCheckpointSaver, END, START, StateGraph } from "@langchain/langgraph";
import type { Ports } from "./ports.ts";
import type { RunState } from "./state.ts";
import { delegate, isOpen, verify } from "./steps/delegate.ts";
import { checkDuplicate, collect, discover, gate } from "./steps/prepare.ts";
import { partsOf, type Workflow } from "./workflow.ts";

const GraphState = Annotation.Root({ run: Annotation<RunState> });

type Step = (state: RunState, ports: Ports) => Partial<RunState> | Promise<Partial<RunState>>;

const nodeOf = (subagent: string, index: number) => `${index + 1}-${subagent}`;

/** The only edge there is: where a state goes next. Resuming needs nothing else. */
function nextNode({ run }: typeof GraphState.State): string {
  if (run.status !== "running") return END;
  if (run.step !== "delegate") return run.step;
  const index = run.phases.findIndex(isOpen);
  const entry = run.phases[index];
  return entry ? nodeOf(entry.subagent, index) : "verify";
}

/** A template as a graph: a node for each step after routing, and one for each subagent of each phase. */
export function compileWorkflow(
  workflow: Workflow | undefined,
  ports: Ports,
  checkpointer?: BaseCheckpointSaver,
) {
  const subagents = workflow ? partsOf(workflow).map(({ subagent }) => subagent) : [];
  const protocol: Record<string, Step> = {
    "check-duplicate": checkDuplicate,
    collect,
    discover,
    gate,
    verify,
  };
  const nodes: [string, Step][] = [
    ...Object.entries(protocol),
    ...subagents.map((name, index): [string, Step] => [
      nodeOf(name, index),
      (state) => delegate(state, index, ports),
    ]),
  ];

  const graph = new StateGraph(GraphState).addNode(
    nodes.map(([name, step]): [string, (state: typeof GraphState.State) => Promise<{ run: RunState }>] => [
      name,
      async ({ run }) => {
        if (name in protocol) ports.emit({ type: "step.started", step: name });
        return { run: { ...run, ...(await step(run, ports)) } };
      },
    ]),
  );
  for (const name of [START, ...nodes.map(([node]) => node)]) graph.addConditionalEdges(name, nextNode);
  return graph.compile({ checkpointer });
}
