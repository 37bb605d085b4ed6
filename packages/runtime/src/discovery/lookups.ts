import type { Ports } from "@baton-orchestrator/core";
import type { WorkspaceView } from "../context.ts";
import { discover, objectionsTo } from "./discover.ts";
import { findTarget, type OtherBranch } from "./find-target.ts";
import { infer } from "./infer.ts";

/** The ports of the first four steps, which only read. */
export function lookupsIn(view: WorkspaceView, otherBranches: readonly OtherBranch[] = []) {
  return {
    workflows: view.catalog.workflows.map(({ workflow }) => workflow),
    readSubagent: (part) => view.subagent(part).definition,
    findTarget: (job, item) => findTarget(view, job, item, otherBranches),
    infer: (job, item) => infer(view, job, item),
    discover: (job) => discover(view, job),
    object: (job) => objectionsTo(view, job),
  } satisfies Partial<Ports>;
}
