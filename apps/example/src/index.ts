export { type Example, examples } from "./catalog.ts";
export { createExample } from "./create.ts";
export { missingPrograms, type Program } from "./programs.ts";
