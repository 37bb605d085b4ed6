import { readFileSync } from "node:fs";
import type { Assignment, Outcome } from "@baton-orchestrator/core";
import { isLfsPointer, splitFile } from "@baton-orchestrator/repos";
import type { Site } from "@baton-orchestrator/sdk";
import { accept, refusalOf, runsGenerators } from "./accept.ts";
import { validate } from "./checks/verify.ts";
import type { Context } from "./context.ts";
import { collectHandoff, handOff, settleHandoff } from "./engines/handoff.ts";
import { type Draft, needsEdit, type WorkOrder } from "./engines/work-order.ts";
import { concernOf } from "./fence/concern.ts";
import { type Fence, refusePath } from "./fence/fence.ts";
import { asMending } from "./mending.ts";
import { recordOrder } from "./runs/given.ts";
import type { Services } from "./services.ts";
import { describeLeft, sitesLeft } from "./sites-left.ts";
import { trialOf } from "./trial.ts";

/**
 * One attempt by one subagent: an engine drafts, the fence judges, and discovery says what is left.
 * `readyDraft` stands in for the engine, with work that it did earlier.
 */
export async function attempt(
  services: Services,
  given: Assignment,
  readyDraft?: (order: WorkOrder) => Draft,
): Promise<Outcome> {
  const { context } = services;
  const assignment = given.workflow.mends ? asMending(context, given) : given;
  const { engine, diagnosis, resumed } = assignment;
  const { order, fence } = prepare(context, assignment);
  const { subagent, sites } = order;
  const knowledge = order.knowledge.map(({ name }) => name);
  if (subagent.judge && subagent.writes.length === 0) {
    recordOrder(context.folder, assignment, order);
    return validate(services, assignment, knowledge);
  }

  const isBehind = runsGenerators(context, subagent) && sites.some(({ action }) => action === "generate");
  const onlyReports = subagent.writes.length === 0 && subagent.propose;
  if (!diagnosis && !resumed && !readyDraft && !sites.some(needsEdit) && !isBehind && !onlyReports) {
    const hasStage = context.stages.some(({ roles }) => roles.some((role) => subagent.writes.includes(role)));
    return {
      kind: "skipped",
      reason: hasStage ? "it has no site to edit" : `no stage has the role ${subagent.writes.join(" or ")}`,
      knowledge: [],
    };
  }
  recordOrder(context.folder, assignment, order);
  const [refused] = assignment.workflow.mends ? (subagent.objections?.(order.task) ?? []) : [];
  if (refused?.kind === "refusal")
    return { kind: "stopped", problem: { message: refused.message, next: refused.next }, knowledge };
  const pause = async (reason: string, left = sites): Promise<Outcome> => {
    const handoff = await handOff(services, assignment, {
      ...order,
      sites: left,
      diagnosis: resumed ? reason : diagnosis,
    });
    return { kind: "handed-off", handoff, reason, knowledge };
  };
  if (engine === "handoff" && !resumed && !readyDraft)
    return pause(diagnosis ?? describeLeft(sites.filter(needsEdit)));

  const draft = readyDraft?.(order) ?? (await draftWith(services, assignment, order, fence));
  const spent = { knowledge, ...(draft.usage && { usage: draft.usage }) };
  const reject = async (reason: string, left?: Site[]): Promise<Outcome> =>
    resumed ? pause(reason, left) : { kind: "unfinished", reason, ...spent };

  if (draft.problem) return { kind: "stopped", problem: draft.problem, ...spent };
  const refusal = draft.failure ?? refusalOf(draft, order, fence, context);
  if (refusal) return reject(refusal);
  const accepted = await accept(services, assignment, order, draft);
  if ("problem" in accepted) return { kind: "stopped", problem: accepted.problem, ...spent };
  if ("failure" in accepted) return reject(accepted.failure);

  // The same commits would fail in the same way, so the next engine gets the diagnosis at once.
  if (diagnosis && engine === "precedent" && Object.keys(accepted.files).length === 0)
    return reject(diagnosis);

  const { left, notes } = sitesLeft(context, assignment, order, draft, accepted);
  accepted.notes.push(...notes);

  if (left.length === 0) {
    if (resumed) settleHandoff(services, assignment, draft);
    return { kind: "done", contribution: accepted, ...spent };
  }
  // The precedent's edits are sound as far as they go. A model's half-finished attempt is not kept.
  return engine === "precedent"
    ? { kind: "unfinished", reason: describeLeft(left), contribution: accepted, ...spent }
    : reject(describeLeft(left), left);
}

function prepare(context: Context, assignment: Assignment): { order: WorkOrder; fence: Fence } {
  const { definition: subagent, instructions } = context.subagent(assignment);
  const task = context.taskOf(assignment, subagent, { diagnosis: assignment.diagnosis });
  const sites = context.sitesOf(subagent, task);
  const fence: Fence = {
    writes: subagent.writes,
    stageMap: context.stageMap,
    config: context.config,
    modeOf: (file) => context.base.entryOf(file)?.mode,
    baseOf: (file) => context.base.read(file),
    isInLfs: (file) => {
      const entry = context.base.entryOf(file);
      return entry !== undefined && isLfsPointer(context.base.blob(splitFile(file).repo, entry.id));
    },
    planned: new Set(sites.filter(needsEdit).map(({ file }) => file)),
    excludes: (file) => context.excludes(file, task),
    newFields: task.items.length,
    concern: concernOf(assignment.workflow.expect, task),
  };
  const traits = [...task.items, ...sites.map(({ file }) => task.factsOf(file).traits)];
  const order: WorkOrder = {
    subagent,
    instructions: readFileSync(instructions, "utf8"),
    knowledge: subagent.knowledge.flatMap((domain) =>
      context.facts.fitting(traits).filter((file) => file.domain === domain),
    ),
    isShipped: ({ path }) => path.startsWith(context.catalog.shipped.knowledge),
    task,
    sites,
    examples: context.setup.examples,
    edited: [...new Set(assignment.work.flatMap(({ files }) => Object.keys(files)))],
    diagnosis: assignment.diagnosis,
    refusePath: (file) => refusePath(file, fence),
    placeUnits: (unitFor) =>
      subagent.propose?.(context.taskOf(assignment, subagent, { unitFor })).edits ?? [],
  };
  return { order, fence };
}

async function draftWith(
  services: Services,
  assignment: Assignment,
  order: WorkOrder,
  fence: Fence,
): Promise<Draft> {
  if (assignment.engine === "handoff") return collectHandoff(services, assignment, order);
  if (assignment.engine === "agent") {
    const { askAgent } = await import("./engines/agent/ask-agent.ts");
    return askAgent(services, assignment, order);
  }
  if (assignment.engine === "precedent") {
    const draft = order.subagent.propose?.(order.task) ?? { edits: [] };
    return {
      ...draft,
      edits: draft.edits.filter(({ file }) => !services.context.excludes(file, order.task)),
    };
  }
  const { askModel } = await import("./engines/model/ask-model.ts");
  return askModel(services, order, trialOf(services, assignment, order, fence), assignment.isRetry);
}
