import { MemorySaver } from "@langchain/langgraph";
import { expect, it } from "vitest";
import { z } from "zod";
import type { Assignment, Job, Outcome, Ports } from "../src/ports.ts";
import type { Engine } from "../src/report.ts";
import { advance, type Start } from "../src/run.ts";
import { workflowSchema } from "../src/workflow.ts";

const workflow = workflowSchema.parse({
  name: "add",
  triggers: ["add"],
  phases: [{ name: "All", subagents: ["schema", "storage"] }],
});
const authorsOf = ({ work }: Job) => work.map(({ subagent, engine }) => `${subagent} by ${engine}`);

const wrote = ({ entry, subagent, engine }: Assignment): Outcome => ({
  kind: "done",
  knowledge: [],
  contribution: { entry, subagent, engine, files: { [subagent]: engine }, result: {}, notes: [] },
});
const unreachable = (): Outcome => ({ kind: "unfinished", reason: "Cannot reach it.", knowledge: [] });

/** A run whose checks always blame the schema. It notes the work that each engine was last given. */
function failingRun(model: (assignment: Assignment) => Outcome) {
  const seen: Partial<Record<Engine | "branches", string[]>> = {};
  const ports: Ports = {
    workflows: [workflow],
    modelAttempts: () => 2,
    readSubagent: ({ subagent }) => ({ writes: [subagent], checklist: z.object({}) }),
    findTarget: () => ({ present: [], absent: [], branches: [] }),
    infer: (_, item) => ({ item, doubts: [] }),
    discover: () => [],
    object: () => [],
    checkGates: async () => [],
    delegate: async (assignment) => {
      const { engine, subagent } = assignment;
      seen[engine] = authorsOf(assignment);
      if (engine !== "handoff") return engine === "model" ? model(assignment) : wrote(assignment);
      const handoff = { subagent, brief: "", worktrees: {} };
      return { kind: "handed-off", handoff, reason: "A check fails.", knowledge: [] };
    },
    record: (job) => {
      seen.branches = authorsOf(job);
      return { changes: [] };
    },
    verify: async () => {
      const fault = { stage: "config", role: "schema", message: "A check fails." };
      return { checks: [], confirmed: false, notes: [], fault };
    },
    emit: () => {},
  };
  const saver = new MemorySaver();
  const go = (engine: Start["engine"]) =>
    advance({ run: "r1", request: "add", mode: "run", engine, answers: {}, approved: [] }, ports, saver);
  return { seen, go };
}

const withoutIt = ["storage by precedent"];
const withIt = ["schema by precedent", ...withoutIt];

it.for([
  ["cannot be reached", unreachable],
  ["fails the check too", wrote],
] as const)("hands a person the precedent's work when the model %s", async ([, model]) => {
  const { seen, go } = failingRun(model);
  const { status, phases } = await go("auto");

  expect(status).toBe("needs-input");
  expect(seen).toMatchObject({ model: withoutIt, handoff: withIt, branches: withIt });
  expect(phases[0]).not.toHaveProperty("rollback");
});

it("rolls that work back again when a model takes the handoff over", async () => {
  const { seen, go } = failingRun(unreachable);
  await go("auto");
  await go("model");

  expect(seen).toMatchObject({ model: withoutIt, branches: withoutIt });
});
