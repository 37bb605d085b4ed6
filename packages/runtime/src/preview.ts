import type { Item, Ports, Report } from "@baton-orchestrator/core";
import { answerName } from "@baton-orchestrator/core/answers";
import { initialState, type RunState, reportOf } from "@baton-orchestrator/core/state";
import { checkDuplicate, collect, discover } from "@baton-orchestrator/core/steps/prepare";
import { read } from "@baton-orchestrator/core/steps/read";
import { readConfig } from "@baton-orchestrator/repos";
import { loadCatalog, type Shipped } from "./catalog/catalog.ts";
import { WorkspaceView } from "./context.ts";
import { lookupsIn } from "./discovery/lookups.ts";
import { resolveBases } from "./runs/resolve-bases.ts";

export type { WorkspaceView };

/** One line of the form that a workflow's checklists make. */
export interface FormField {
  /** The name to answer it under. */
  name: string;
  question: string;
  value?: string | undefined;
  /** The request or an answer gave it, discovery inferred it, it must be asked, or it may stay empty. */
  state: "given" | "inferred" | "missing" | "optional";
  choices?: string[] | undefined;
}

export type Preview = Pick<Report, "workflow" | "sites" | "losses" | "error"> & {
  status: "ready" | "needs-input" | "exists" | "failed";
  form: FormField[];
};

/** Opens a workspace as it is now. If nothing has changed it gives `earlier` back, with all that it has read. */
export async function viewWorkspace(
  root: string,
  shipped: Shipped,
  earlier?: WorkspaceView,
): Promise<WorkspaceView> {
  const config = readConfig(root);
  const catalog = await loadCatalog(shipped, { root, subagents: config.subagents });
  const bases = resolveBases(root, config, "plan");
  const setup = { run: "preview", startedAt: new Date().toISOString(), config, bases, sites: [] };
  const keyOf = (view: Pick<WorkspaceView, "setup" | "catalog">) =>
    JSON.stringify([view.setup.config, view.setup.bases, view.catalog.workflows, view.catalog.knowledge]);
  return earlier && keyOf(earlier) === keyOf({ setup, catalog })
    ? earlier
    : new WorkspaceView(root, setup, catalog);
}

/** What the first four steps make of a request. It stores nothing, and asks no gate. */
export function previewRequest(view: WorkspaceView, request: string, answers: Item): Preview {
  // These steps use no other port.
  const lookups: Partial<Ports> = lookupsIn(view);
  const ports = lookups as Ports;
  const start = initialState({
    run: view.setup.run,
    request,
    answers,
    mode: "plan",
    engine: "auto",
    approved: [],
  });
  const routed = { ...start, ...read(start, ports) };
  let state = routed;
  for (const step of [checkDuplicate, collect, discover])
    if (state.status === "running") state = { ...state, ...step(state, ports) };
  const { workflow, sites, losses, error } = reportOf(state);
  const status = state.status === "running" ? "ready" : (state.status as Preview["status"]);
  return { status, workflow, form: formOf(state, routed.items, ports), sites, losses, error };
}

function formOf({ workflow, phases, items, missing }: RunState, given: Item[], ports: Ports): FormField[] {
  const checklists = phases
    .filter(({ status }) => status === "pending")
    .flatMap((part) => Object.entries(ports.readSubagent(part).checklist.shape));
  const form = new Map<string, FormField>();
  for (const [input, schema] of checklists) {
    // `.optional()` wraps a schema, and leaves its description and its values inside.
    const inner = schema.def.innerType ?? schema;
    const values = workflow?.inputs[input]?.values;
    const choices = values ? Object.keys(values) : inner.def.type === "enum" ? inner.options : undefined;
    const names = given.map((item) => answerName(input, item, given));
    for (const name of names.filter((each) => !form.has(each))) {
      const valueIn = (all: Item[]) =>
        [...new Set(all.flatMap((item, index) => (names[index] === name && item[input]) || []))].join(", ");
      const value = valueIn(items) || undefined;
      form.set(name, {
        name,
        question: schema.description ?? inner.description ?? `What is the ${input}?`,
        value,
        state: valueIn(given) ? "given" : value ? "inferred" : "optional",
        choices,
      });
    }
  }
  for (const question of missing)
    form.set(question.name, { ...form.get(question.name), ...question, state: "missing" });
  return [...form.values()];
}
