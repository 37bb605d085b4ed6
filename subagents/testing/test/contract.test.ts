import { contractOf } from "@baton-orchestrator/sdk/testing";
import { test } from "vitest";
import subagent from "../src/index.ts";

const cases = [
  {
    name: "adds a field after the last one",
    items: [{ entity: "rides", field: "tip", like: "fare" }],
    files: { "tests/rides.yaml": "columns:\n  - id\n  - fare\n  - city\n" },
    after: { "tests/rides.yaml": "columns:\n  - id\n  - fare\n  - city\n  - tip\n" },
  },
];

for (const { name, run } of contractOf(subagent, { root: new URL("..", import.meta.url), cases })) {
  test(name, run);
}
