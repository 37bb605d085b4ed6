export { parseExample } from "./parse-example.ts";
export { proveChange } from "./prove-change.ts";
export { columnsOf } from "./read/read-sample.ts";
export type { Claim, Kind, Proof, TableShape, Tie } from "./types.ts";
