import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { writeFiles } from "./support/git.ts";
import { fill, pauseAtPopulation } from "./support/person.ts";
import { config, request } from "./support/tiny-pipeline.ts";
import { baton, Workspace } from "./support/workspace.ts";

const withoutProbe = config.replace(/^probe.*\n/m, "");
const withCheck = (command: string, more = "") =>
  withoutProbe.replace('["node test/orders.test.js"]', `[${JSON.stringify(command)}]${more}`);

test.each([
  ["fails on the base too", withCheck("exit 1"), ["failed-on-base"]],
  ["selects no test", withCheck("echo Ran 0 tests"), ["ran-nothing"]],
  ["times out with a child behind it", withCheck("sleep 600 & wait", ", timeoutSeconds: 0.2"), ["timed-out"]],
  ["does not exist", withoutProbe.replace(/, checks: \[.*?\]/, ""), []],
])("a run is not verified when its check %s", async (_, yaml, outcomes) => {
  const result = await Workspace.tiny({ "baton.yaml": yaml }).baton("run", request);
  expect(result).toMatchObject({ status: "done", verified: false, values: "unconfirmed" });
  expect(result.checks.map(({ outcome }) => outcome)).toEqual(outcomes);
  expect(result.notes.join()).toMatch(/check/);
});

test("a failed check comes back, and narrowing it in baton.yaml does not help", async () => {
  const workspace = Workspace.tiny();
  const paused = await pauseAtPopulation(workspace);
  fill(paused, "domain", 'row.email.split("@")[1]');
  writeFiles(workspace.root, { "baton.yaml": withCheck("true") });

  expect(await workspace.resume(paused)).toMatchObject({
    exitCode: 3,
    verified: false,
    handoff: { subagent: "population" },
    checks: [{ command: "node test/orders.test.js", outcome: "failed" }],
  });
});

test.each([
  ["plan", [], "planned"],
  ["run", ["--no-checks"], "done"],
])("%s %s runs no command and no hook of the workspace", async (command, flags, status) => {
  const workspace = Workspace.tiny();
  const marker = workspace.path("ran");
  const touch = `touch '${marker}'`;
  writeFiles(workspace.root, { "baton.yaml": config.replaceAll(/"node [^"]*"/g, `"${touch}"`) });
  for (const hook of ["post-checkout", "reference-transaction"])
    writeFiles(workspace.path("app/.git/hooks"), { [hook]: `#!/bin/sh\n${touch}\n` }, 0o755);

  expect(await workspace.baton(command, request, ...flags)).toMatchObject({
    exitCode: 0,
    status,
    verified: false,
    checks: [],
  });
  expect(existsSync(marker)).toBe(false);
  expect(workspace.branches("app")).toHaveLength(command === "run" ? 1 : 0);
});

test("a secret that a check prints reaches no report, and a password that is a word spoils no request", async () => {
  const check = 'echo "$API_TOKEN https://pat:s3cret@example.com"; ! grep coupon src/orders.js';
  const { root } = Workspace.tiny({ "baton.yaml": withCheck(check) });
  const env = { API_TOKEN: "tok-12345678", DB_PASSWORD: "orders" };
  const { stdout, stderr } = await baton(root, ["run", request, "--json"], env);

  expect(JSON.parse(stdout)).toMatchObject({
    inputs: { entity: "orders" },
    error: { message: expect.stringContaining("*** https://***@example.com") },
  });
  expect(stdout + stderr).not.toMatch(/tok-12345678|s3cret/);
});
