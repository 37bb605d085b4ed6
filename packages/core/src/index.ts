export type {
  Assignment,
  Contribution,
  Fault,
  Job,
  Outcome,
  Ports,
  Sightings,
  Verification,
} from "./ports.ts";
export type * from "./report.ts";
export { compilePattern, slotsOf } from "./request/pattern.ts";
export type { Item } from "./request/read-request.ts";
export { inputSchema, type Workflow, workflowSchema } from "./workflow.ts";
