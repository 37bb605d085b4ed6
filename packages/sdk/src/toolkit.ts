// What the built-in subagents share. It changes with them, and is no part of the public surface.

export { createHash } from "node:crypto";
export { posix } from "node:path";
export {
  applySplices,
  lineAt,
  parseStatements,
  relationAt,
  type SqlNode,
  splitAt,
  splitAtCommas,
  stemOf,
} from "@baton-orchestrator/precedent";
export {
  type Blueprint,
  envelopeOf,
  hasName,
  hasValue,
  inPlansCasing,
  readFieldSpecs,
  rowsOf,
  storedSpelling,
  typeOfField,
  type ValueConstraint,
} from "@baton-orchestrator/precedent/entities";
export type {
  Footmark,
  Lineage,
  LineageColumn,
  LineageItem,
  LineageReader,
  LineageRelation,
} from "@baton-orchestrator/precedent/lineage";
export { coreOf } from "@baton-orchestrator/precedent/lineage";
export type { Mention } from "@baton-orchestrator/precedent/mentions";
export { parseExpression, smuggledIn } from "@baton-orchestrator/precedent/values";
export { camelOf } from "./camel-of.ts";
export { changeAction } from "./change-action.ts";
export { entityInputs, plannedAction } from "./entity-actions.ts";
export { citedIn, clashingMigrations, lackingFields, mending } from "./failures.ts";
export { didYouMean } from "./host/usage-error.ts";
export { withIncrementalModels } from "./incremental-models.ts";
export { markerFor, markerWords } from "./personal-marker.ts";
export { filesFor, fromSteps, inTurn, newFileFor, type Step } from "./steps.ts";
export {
  declaredColumnsOf,
  keyColumnsOf,
  storedColumnOf,
  storedTypeOf,
  writtenNameOf,
} from "./stored/columns.ts";
export { codeLiteralOf, constantOf, inferValue, sqlLiteralOf, valueInput } from "./stored/constant.ts";
export { namePositionalInserts } from "./stored/positional-inserts.ts";
export { type Naming, unitsNaming } from "./stored/units-naming.ts";
export { expiryOf, periodInput } from "./tools/expiry.ts";
export { isIncremental } from "./tools/incremental.ts";
export { placeJob } from "./tools/place-job.ts";
export { followsPrecedent } from "./tools/values.ts";
export { dbtEntryOf, setDbtColumn } from "./warehouse/dbt-properties.ts";
export {
  columnNamed,
  doubtSubject,
  inferSubject,
  mainTableOf,
  originOf,
  subjectOf,
  tablesOf,
} from "./warehouse/find-tables.ts";
export { type Column, readTables, type Table } from "./warehouse/read-tables.ts";
export { addToYaml, yamlAs } from "./yaml-data.ts";
