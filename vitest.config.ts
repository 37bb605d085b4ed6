import { defineConfig } from "vitest/config";

const everywhere = "{packages,subagents,apps}/*/test/**";

export default defineConfig({
  // Workspace packages resolve to their source, so tests need no build.
  ssr: { resolve: { conditions: ["baton-source"] } },
  test: {
    maxWorkers: "100%",
    unstubEnvs: true,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    tags: [
      { name: "slow", description: "Runs dbt many times. `pnpm test:slow` runs these.", timeout: 600_000 },
    ],
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          // No test mocks a module, and loading them afresh for each file would take a fifth of the time.
          isolate: false,
          globalSetup: "test/bundle-once.ts",
          include: [`${everywhere}/*.test.ts`, "test/**/*.test.ts"],
          exclude: ["**/*.integration.test.ts", "**/node_modules/**"],
        },
      },
      {
        extends: true,
        test: {
          name: "integration",
          globalSetup: "test/bundle-once.ts",
          include: [`${everywhere}/*.integration.test.ts`, "test/**/*.integration.test.ts"],
        },
      },
    ],
  },
});
