export { Auditor } from "./auditor.ts";
export type { Gap, Grid } from "./grid-of.ts";
