export { type Example, parseExample } from "./parse-example.ts";
export { proveColumnsAdded } from "./prove-columns-added.ts";
export { columnsOf } from "./read/read-sample.ts";
export type { FieldClaim, Proof, TableShape } from "./types.ts";
