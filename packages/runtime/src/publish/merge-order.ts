import { createHash } from "node:crypto";
import type { Change, Job, Report } from "@baton-orchestrator/core";
import { z } from "zod";
import { probeRunner } from "../checks/probe-runner.ts";
import { Workbench } from "../checks/workbench.ts";
import type { Context } from "../context.ts";
import { removeWorktrees } from "../runs/discard.ts";
import { type PreferredOrder, preferredOrder } from "./preferred-order.ts";
import { searchOrder } from "./search-order.ts";
import { storedFile, version } from "./stored.ts";

const mostFailures = 12;

const failureSchema = z.object({ stage: z.string(), command: z.string() });
type Failure = z.infer<typeof failureSchema>;

/** The first failure of each state that was tried, or null, by a digest of its commits and commands. */
const triedStates = storedFile(
  "merge-states.json",
  z.object({ version, states: z.record(z.string(), failureSchema.nullable()) }),
);

export interface MergeOrder extends Omit<PreferredOrder, "repos"> {
  /** The repositories of one step must merge together. */
  steps: string[][];
  /** Whether any command was run on the states between the steps. */
  checked: boolean;
  /** The failing states that decided the order, each as the repositories that it has merged. */
  failing: ({ merged: string[] } & Failure)[];
}

/** Finds an order in which every state passes what the whole change passes. `landed` has the tips of what is merged. */
export async function findMergeOrder(
  context: Context,
  { workflow }: Job,
  report: Report,
  { changes, landed }: { changes: readonly Change[]; landed: ReadonlyMap<string, string> },
  say: (text: string) => void,
): Promise<MergeOrder> {
  const edits = changes.map(({ repo, files }) => ({
    repo,
    places: files.flatMap((path) => context.stageMap.placeOf(`${repo}/${path}`) ?? []),
  }));
  const { repos, reason, cautions } = preferredOrder(workflow.expect, edits);
  const failureOn = trialOf(context, report);
  if (!failureOn)
    return { steps: repos.map((repo) => [repo]), reason, cautions, checked: false, failing: [] };

  const failing: MergeOrder["failing"] = [];
  const isSound = async (merged: string[]) => {
    const heads = new Map(landed);
    for (const { repo, head } of changes) if (merged.includes(repo)) heads.set(repo, head);
    const failure = await failureOn(heads, () =>
      say(`Checking the state with ${merged.join(" and ")} merged`),
    );
    if (failure) failing.push({ merged, ...failure });
    return !failure;
  };
  try {
    const steps = await searchOrder(repos, isSound, mostFailures);
    const isPreferred = steps.flat().every((repo, index) => repo === repos[index]);
    return {
      steps,
      reason,
      cautions: isPreferred || steps.length === 1 ? cautions : [],
      checked: true,
      failing: failing.filter(({ merged }) => explains(merged, steps, repos)),
    };
  } finally {
    removeWorktrees(context.folder, context.setup);
  }
}

/** Whether a state that fails shows why the order is not the preferred one, or why a step is not split. */
function explains(
  state: readonly string[],
  steps: readonly string[][],
  preferred: readonly string[],
): boolean {
  const splits = (index: number) =>
    steps
      .slice(0, index)
      .flat()
      .every((repo) => state.includes(repo)) &&
    state.every((repo) =>
      steps
        .slice(0, index + 1)
        .flat()
        .includes(repo),
    );
  return state.every((repo, index) => repo === preferred[index]) || steps.some((_, index) => splits(index));
}

/** Runs the checks and the probe on a state. What fails on the final commits says nothing of the way there. */
function trialOf(context: Context, report: Report) {
  const { config, folder, checkouts } = context;
  const passed = new Set(report.checks.flatMap(({ stage, outcome }) => (outcome === "passed" ? stage : [])));
  const stages = config.stages.filter(({ name }) => passed.has(name));
  const probe = report.proof && "passed" in report.proof && report.proof.passed ? config.probe : undefined;
  if (stages.length === 0 && !probe) return undefined;

  const workbench = new Workbench(context);
  const run = async (heads: Map<string, string>): Promise<Failure | null> => {
    const [failure] = (await workbench.check(stages, heads)).failures;
    const crash = async () =>
      probe && (await probeRunner(context, workbench, heads, probe)("between", "head", probe.run)).failure;
    const first = failure ?? (await crash());
    return first ? { stage: first.stage, command: first.command } : null;
  };

  return async (heads: Map<string, string>, onStart: () => void) => {
    const commits = checkouts.map(({ name, commit }) => heads.get(name) ?? commit);
    const key = createHash("sha256")
      .update(JSON.stringify([commits, stages, probe]))
      .digest("hex");
    const states = triedStates.read(folder)?.states ?? {};
    if (states[key] === undefined) {
      onStart();
      states[key] = await run(heads);
      triedStates.write(folder, { version: 1, states });
    }
    return states[key];
  };
}
