import { contractOf } from "@baton-orchestrator/sdk/testing";
import { test } from "vitest";
import subagent from "../src/index.ts";

const files = {
  "schema/rides.py": "",
  "generated/rides.h": "",
  "population/rides.cpp": "",
  "tests/rides_test.cpp": "",
  "population/fill_test.cpp": "",
};
const changedFiles = ["schema/rides.py", "generated/rides.h"];
const judges = (name, stage, output, { final = true, proofPassed = false }, blames) => ({
  name,
  items: [],
  files,
  judges: {
    findings: { failures: [{ stage, command: "make test", output }], changedFiles, final, proofPassed },
    blames,
  },
});

const cases = [
  judges(
    "blames the edited file that an error names, whichever check failed",
    "population",
    'File "rides.py", line 9',
    { final: false },
    "schema",
  ),
  judges(
    "waits for later phases when only generated code is named",
    "population",
    "rides.h:4: missing initializer",
    { final: false },
    undefined,
  ),
  judges(
    "blames the failing stage at the end",
    "population",
    "rides.h:4: missing initializer",
    {},
    "population",
  ),
  judges("blames the definition for a generated stage", "generated", "out of date", {}, "schema"),
  judges(
    "blames a failing test when the proof passed",
    "population",
    "fill_test.cpp:12: expected 9",
    { proofPassed: true },
    "tests",
  ),
  judges(
    "does not blame the test when the proof failed too",
    "population",
    "fill_test.cpp:12: expected 9",
    {},
    "population",
  ),
];

const knowledge = [new URL("../../../knowledge", import.meta.url)];
for (const { name, run } of contractOf(subagent, {
  root: new URL("..", import.meta.url),
  knowledge,
  cases,
})) {
  test(name, run);
}
