import { defineConfig } from "vitest/config";

// For `pnpm test` in one subagent's folder. It takes the sdk from its source, and needs no bundle.
export default defineConfig({
  ssr: { resolve: { conditions: ["baton-source"] } },
  test: { include: ["test/**/*.test.ts"], isolate: false },
});
