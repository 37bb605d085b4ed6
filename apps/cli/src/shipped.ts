import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Shipped } from "@baton-orchestrator/runtime";

// The CLI always runs as the bundle, whose chunks all lie in dist/, beside the files that are read at run time.
const inPackage = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const shipped: Shipped = {
  subagents: inPackage("dist/subagents"),
  knowledge: inPackage("knowledge"),
  workflows: inPackage("workflows"),
};
export const bin = inPackage("bin/baton.js");
export const temporalWorkflow = inPackage("dist/temporal-workflow.js");
export const consoleAssets = inPackage("dist/console");
export const exampleTemplates = inPackage("dist/examples");
export const shippedSchemas = inPackage("dist/schemas");
export const scaffoldAssets = {
  templates: inPackage("dist/template"),
  shipped,
  packSdk: async () => readFileSync(inPackage("dist/baton-sdk.tgz")),
};
export const version: string = JSON.parse(readFileSync(inPackage("package.json"), "utf8")).version;
