export {
  type FieldType,
  historiesOf,
  isMigration,
  isRollback,
  keyOf,
  type Migrated,
  outline,
  type Role,
  replayDdl,
  syntaxOf,
  type TestValues,
} from "@baton-orchestrator/precedent";
export { z } from "zod";
export { defineGate, type Gate, type GateRun, type OpenWork, type Verdict } from "./define-gate.ts";
export {
  type Action,
  type Diagnosis,
  defineSubagent,
  type Findings,
  type Guard,
  type Objection,
  type Proposal,
  type Subagent,
} from "./define-subagent.ts";
export { inputs } from "./inputs.ts";
export type { Asked, Edit, Entity, Facts, Item, Site, Stage, Task } from "./task.ts";
