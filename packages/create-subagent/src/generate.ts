import { existsSync, lstatSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { findHome } from "./find-home.ts";
import type { Assets, Flags, Kind, Plan } from "./plan.ts";
import { planGate } from "./plan-gate.ts";
import { planKnowledge } from "./plan-knowledge.ts";
import { planSubagent } from "./plan-subagent.ts";
import { planWorkflow } from "./plan-workflow.ts";

const planners = { subagent: planSubagent, workflow: planWorkflow, gate: planGate, knowledge: planKnowledge };
const elsewhere = "Nothing was written. Choose another name, or pass --dir.";

/** Plans a generator's files, and writes them. */
export async function generate(
  kind: Kind,
  name: string,
  flags: Flags,
  cwd: string,
  assets: Assets,
): Promise<Plan> {
  const plan = await planners[kind]({ name, flags, cwd, home: findHome(cwd), assets });
  checkRoom(plan, { ownsFolder: kind === "subagent" || kind === "gate" });
  writeAllOrNone(plan);
  return plan;
}

const nearestTo = (path: string): string => (existsSync(path) ? path : nearestTo(dirname(path)));

function checkRoom({ folder, files }: Plan, { ownsFolder }: { ownsFolder: boolean }): void {
  for (const path of Object.keys(files)) {
    const parent = nearestTo(dirname(path));
    if (!statSync(parent).isDirectory()) throw new UsageError(`${parent} is a file.`, elsewhere);
    // Not existsSync, which passes over a dangling link.
    if (lstatSync(path, { throwIfNoEntry: false }))
      throw new UsageError(`${path} is already there.`, elsewhere);
  }
  // A new clone of an empty repository is as good as an empty folder.
  if (ownsFolder && existsSync(folder) && readdirSync(folder).some((name) => name !== ".git"))
    throw new UsageError(`${folder} is not empty.`, elsewhere);
}

function writeAllOrNone({ files }: Plan): void {
  const made: string[] = [];
  try {
    for (const [path, content] of Object.entries(files)) {
      const newFolder = mkdirSync(dirname(path), { recursive: true });
      if (newFolder) made.push(newFolder);
      writeFileSync(path, content, { flag: "wx" });
      made.push(path);
    }
  } catch (error) {
    for (const path of made) rmSync(path, { recursive: true, force: true });
    throw error;
  }
}
