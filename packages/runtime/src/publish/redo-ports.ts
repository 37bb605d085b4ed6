import { join } from "node:path";
import type { Assignment, Outcome, Ports, Usage } from "@baton-orchestrator/core";
import { splitFile } from "@baton-orchestrator/repos";
import { attempt } from "../attempt.ts";
import type { Services } from "../services.ts";
import { carriedOver } from "./carried-over.ts";
import { type EarlierWork, readEarlierWork } from "./earlier-work.ts";

const authors = { precedent: "the precedent", model: "a model", agent: "an agent", handoff: "a person" };

/** The ports of a run that is being redone on a new base. Any other run's are given back as they are. */
export function withEarlierWork(ports: Ports, services: Services): Ports {
  const earlier = readEarlierWork(services.context.folder);
  if (!earlier) return ports;
  const redoing: Ports = {
    ...ports,
    infer: (job, item) => ports.infer(job, { ...earlier.items[job.items.indexOf(item)], ...item }),
    delegate: async (assignment) => {
      const outcome = await redo(ports, services, earlier, assignment);
      const isFirst = !assignment.diagnosis && !assignment.isRetry && !assignment.resumed;
      const spent = isFirst ? earlier.usage[assignment.entry] : undefined;
      return spent ? { ...outcome, usage: sum(spent, outcome.usage) } : outcome;
    },
  };
  if (earlier.merged.length === 0) return redoing;

  // What the base has of the change is the run's own, and no duplicate.
  return {
    ...redoing,
    findTarget: () => ({ present: [], absent: [], branches: [] }),
    infer: (job, item) => ({ item: earlier.items[job.items.indexOf(item)] ?? item, doubts: [] }),
    object: (job) => ports.object(job).filter(({ kind }) => kind !== "duplicate"),
  };
}

const sum = (a: Usage, b?: Usage): Usage => ({
  modelCalls: a.modelCalls + (b?.modelCalls ?? 0),
  inputTokens: a.inputTokens + (b?.inputTokens ?? 0),
  outputTokens: a.outputTokens + (b?.outputTokens ?? 0),
});

/** The precedent writes afresh, so its numbers are new. Any other engine's work is tried before it is asked again. */
async function redo(
  ports: Ports,
  services: Services,
  earlier: EarlierWork,
  assignment: Assignment,
): Promise<Outcome> {
  const { context } = services;
  const { entry, engine, isRetry, resumed } = assignment;
  const own = earlier.work.filter((each) => each.entry === entry);
  const written = own.filter((each) => each.engine !== "precedent");
  const edits = written
    .flatMap((each) => each.edits)
    .filter(({ file }) => !earlier.merged.includes(splitFile(file).repo))
    .filter(({ file }) => context.stageMap.placeOf(file)?.role !== "generated");
  const last = written.at(-1);
  const isTaken = assignment.work.some((each) => each.entry === entry && each.engine !== "precedent");
  if (!last || isTaken || isRetry || resumed) return ports.delegate(assignment);

  const whose = `The earlier work of ${authors[last.engine]}`;
  if (engine === "precedent") {
    // That work was written on top of the precedent's, or in its place.
    const outcome = own.length > written.length ? await ports.delegate(assignment) : undefined;
    if (outcome && outcome.kind !== "done" && outcome.kind !== "skipped") return outcome;
    return { knowledge: [], ...outcome, kind: "unfinished", reason: `${whose} is still to be applied.` };
  }

  const notes = written.flatMap((each) => each.notes);
  const outcome = await attempt(services, { ...assignment, engine: last.engine }, (order) =>
    carriedOver(context, assignment, order, edits, notes),
  );
  if (outcome.kind !== "unfinished") return outcome;
  const diagnosis = [
    `${whose} does not fit the new base. ${outcome.reason}`,
    `It is kept in ${join(context.folder.path, earlier.patches)}.`,
  ].join("\n");
  return ports.delegate({ ...assignment, diagnosis });
}
