import type { Ports } from "../ports.ts";
import type { Question } from "../report.ts";
import { answerName } from "../request/answers.ts";
import { jobOf, type RunState, reportOf } from "../state.ts";
import { isOpen } from "./delegate.ts";

const list = (words: string[]) => new Intl.ListFormat("en-GB").format(words);

/** Step 2: stops when the target is already there, in the stages or on an unmerged branch. */
export function checkDuplicate(state: RunState, ports: Ports): Partial<RunState> {
  const job = jobOf(state);
  for (const item of job.items) {
    const { present, absent, branches } = ports.findTarget(job, item);
    const target = `${item.field} of ${item.entity}`;
    const exists = (message: string, next: string) => ({
      status: "exists" as const,
      error: { message, next },
    });
    const { instead } = job.workflow;
    const offer = instead ? ` Run the same request with --workflow ${instead}.` : "";

    if (present.length > 0 && absent.length === 0) {
      return exists(
        `${target} is already in ${list(present)}.`,
        job.items.length > 1 ? "Leave it out of the request." : "There is nothing to add.",
      );
    }
    if (branches.length > 0) {
      const next = "Merge that branch, or drop its run with baton discard.";
      return exists(
        `${job.workflow.target === "absent" ? target : "This change"} is already on the unmerged branch ${list(branches)}.`,
        next,
      );
    }
    // A request that calls the field an existing one knows that some stages have it.
    if (present.length > 0 && job.workflow.target === "absent" && item.existing !== "yes") {
      const message = `${target} is already in ${list(present)}, but not in ${list(absent)}.`;
      const sites = ports.discover({ ...job, items: job.items.map((each) => ports.infer(job, each).item) });
      return { ...exists(message, `It can be carried the rest of the way.${offer}`), sites };
    }
    if (present.length === 0 && absent.length > 0 && job.workflow.target === "partial") {
      return {
        status: "failed",
        error: { message: `${target} is in no stage.`, next: `It can be added.${offer}` },
      };
    }
  }
  return { step: "collect" };
}

/** Step 3: gathers every question that the checklists leave open, to be asked at once. */
export function collect(state: RunState, ports: Ports): Partial<RunState> {
  const job = jobOf(state);
  const checklists = state.phases
    .filter(isOpen)
    .flatMap((entry) => Object.entries(ports.readSubagent(entry).checklist.shape));
  const missing = new Map<string, Question>();
  const items = job.items.map((given) => {
    const { item, doubts } = ports.infer(job, given);
    const unanswered = checklists.flatMap(([name, schema]): Question[] => {
      const { error } = schema.safeParse(item[name]);
      if (!error) return [];
      const choices = Object.keys(job.workflow.inputs[name]?.values ?? {});
      const wrong =
        item[name] === undefined ? "" : `"${item[name]}" will not do: ${error.issues[0]?.message}. `;
      return [
        {
          name,
          question: wrong + (schema.description ?? `What is the ${name}?`),
          ...(choices.length > 0 && { choices }),
        },
      ];
    });
    for (const question of [...doubts, ...unanswered]) {
      const name = answerName(question.name, given, job.items);
      if (!missing.has(name)) missing.set(name, { ...question, name });
    }
    return item;
  });
  return { step: "discover", items, missing: [...missing.values()] };
}

/** Step 4: lists the sites, even while a question is open, since they help to answer it. */
export function discover(state: RunState, ports: Ports): Partial<RunState> {
  const sites = ports.discover(jobOf(state));
  if (state.missing.length > 0) return { sites, status: "needs-input" };

  const objections = ports.object(jobOf(state));
  for (const [wanted, status] of [
    ["duplicate", "exists"],
    ["refusal", "failed"],
  ] as const) {
    for (const { kind, ...error } of objections)
      if (kind === wanted && "next" in error) return { sites, status, error };
  }
  const missing = objections.flatMap(({ kind, ...question }) => ("question" in question ? question : []));
  if (missing.length > 0) return { sites, missing, status: "needs-input" };

  const edits = state.phases.some((entry) => isOpen(entry) && ports.readSubagent(entry).writes.length > 0);
  const losses = [...new Set(objections.flatMap((each) => (each.kind === "loss" ? each.message : [])))];
  if (sites.some(({ action }) => action !== "review") || !edits || !state.workflow?.expect.length)
    return { sites, losses, step: "gate" };
  const next = "Check the stages' paths in baton.yaml, or name a precedent with --set like=FIELD.";
  const message = "No place was found where the change surely belongs.";
  return { sites, status: "failed", error: { message, next } };
}

/** Step 5: goes on when every gate is clear or overridden, and every loss approved. Unknown is not clear. */
export async function gate(state: RunState, ports: Ports): Promise<Partial<RunState>> {
  const gates = await ports.checkGates(reportOf(state));
  const shut = gates.filter((each) => each.state !== "clear" && !each.overridden);
  if (shut.length > 0) {
    const message = shut.map((each) => `The gate ${each.name} is ${each.state}: ${each.reason}`).join("\n");
    const flags = shut.map(({ name }) => ` --override "${name}=REASON"`).join("");
    const next = `When it is clear, run: baton resume ${state.run}\nTo go on regardless, add:${flags}`;
    return { gates, status: "blocked", error: { message, next } };
  }
  if (state.mode === "plan") return { gates, status: "planned" };
  if (state.losses.every((loss) => state.approved.includes(loss))) return { gates, step: "delegate" };
  const error = {
    message: "This change can lose data.",
    next: `To allow it, run: baton approve ${state.run}`,
  };
  return { gates, status: "needs-input", error };
}
