import { resolve } from "node:path";

/** The generator's assets, as this checkout has them. */
export const checkoutAssets = {
  templates: resolve("packages/create-subagent/template"),
  shipped: {
    subagents: resolve("subagents"),
    workflows: resolve("workflows"),
    knowledge: resolve("knowledge"),
  },
};
