import { register } from "node:module";
import * as sdk from "@baton-orchestrator/sdk";
import * as toolkit from "@baton-orchestrator/sdk/toolkit";

const lent = { "@baton-orchestrator/sdk": sdk, "@baton-orchestrator/sdk/toolkit": toolkit };
const shelf = Symbol.for("baton-orchestrator.sdk");

const urlOf = (source: string) => `data:text/javascript,${encodeURIComponent(source)}`;

/**
 * Makes a plugin's `import` of the sdk give Baton's own copy, as the built-in subagents get. So a plugin need not
 * install the sdk, and one that has cannot split the sdk's classes and caches, or zod's, in two.
 */
export function lendSdk(): void {
  if (shelf in globalThis) return;
  Object.defineProperty(globalThis, shelf, { value: lent });

  // In the bundle the sdk is no file of its own, so each stand-in module takes it off the shelf.
  const standIns = Object.entries(lent).map(([name, module]) => [
    name,
    urlOf(
      `export const { ${Object.keys(module)} } = globalThis[Symbol.for("${shelf.description}")]["${name}"];`,
    ),
  ]);
  register(
    urlOf(`const urls = new Map(${JSON.stringify(standIns)});
      export const resolve = (name, context, next) =>
        urls.has(name) ? { url: urls.get(name), shortCircuit: true } : next(name, context);`),
  );
}
