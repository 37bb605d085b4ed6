import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder, writeFiles } from "./support/git.ts";
import { config, request } from "./support/tiny-pipeline.ts";
import { baton, Workspace } from "./support/workspace.ts";

test("show, diff and runs tell of a run that was started in a subfolder", async () => {
  const workspace = Workspace.tiny();
  const plan = await workspace.baton("plan", request);
  const ran = await baton(workspace.path("app/src"), ["--json", "run", ...request.split(" ")]);
  const report = JSON.parse(ran.stdout);
  expect(report.status).toBe("done");
  expect(ran.stderr).toContain("Population");

  expect(await workspace.json("show", report.run.slice(0, -1))).toEqual(report);
  expect(await workspace.json("resume", report.run)).toEqual(report);
  expect((await workspace.text("show", report.run)).stdout).toContain("Done and verified; values confirmed.");
  expect((await workspace.text("diff", report.run)).stdout).toContain("+++ b/app/src/orders.js");
  expect(await workspace.json("diff", report.run)).toMatchObject([{ repo: "app" }, { repo: "warehouse" }]);
  expect(await workspace.json("runs")).toMatchObject([
    { run: report.run, status: "done" },
    { run: plan.run, status: "planned" },
  ]);

  writeFiles(workspace.root, { [`.baton/runs/${plan.run}/report.json`]: "{" });
  expect(await workspace.json("runs")).toContainEqual(expect.objectContaining({ status: "done" }));
});

test("init writes a config that plan can use, and replaces none unasked", async () => {
  const workspace = Workspace.tiny({ "baton.yaml": null });
  expect(await workspace.baton("init")).toMatchObject({ exitCode: 0, config: workspace.path("baton.yaml") });
  const { sites } = await workspace.baton("plan", request);
  expect(sites.map(({ path }) => path)).toEqual(
    expect.arrayContaining(["schemas/orders.schema.json", "src/orders.js", "models/fct_orders.sql"]),
  );
  expect(await workspace.baton("init")).toMatchObject({ exitCode: 2 });
});

test("doctor names a stage with no files and a program that is not installed", async () => {
  const yaml = config.replace("models/**", "modles/**").replace("node probe.mjs", "no-such-program");
  const { exitCode, stdout } = await Workspace.tiny({ "baton.yaml": yaml }).text("doctor", "--json");
  const findings: { state: string }[] = JSON.parse(stdout);
  expect(exitCode).toBe(1);
  expect(findings.filter(({ state }) => state === "problem")).toMatchObject([
    { name: "stage models" },
    { name: "probe" },
  ]);
});

test.each([
  ["workflows", "add-field"],
  ["subagents", "schema"],
  ["knowledge", "sql/sqlite.md"],
])("lists %s outside a workspace", async (kind, name) => {
  expect(await new Workspace(temporaryFolder()).json("list", kind)).toContainEqual(
    expect.objectContaining({ name }),
  );
});

test.each([
  [[]],
  [["frobnicate"]],
  [["run"]],
  [["run", " "]],
  [["run", request, "--engine", "magic"]],
  [["run", request, "--engine", "model"]],
  [["run", request, "--example", "no arrow"]],
  [["run", request, "--workflow", "nothing"]],
  [["show", "r0"]],
])("wrong usage exits 2 with one JSON document, and starts no run: %j", async (args) => {
  const workspace = Workspace.tiny();
  expect(await workspace.baton(...args)).toMatchObject({ exitCode: 2, status: "failed", changes: [] });
  expect(existsSync(workspace.path(".baton"))).toBe(false);
});

test("demo --no-run prints one JSON document", async () => {
  const workspace = new Workspace(temporaryFolder());
  expect(await workspace.json("demo", "--pipeline", "rides", "--no-run")).toMatchObject({
    workspace: workspace.path("baton-demo"),
    pipeline: "rides",
  });
});

test("says so outside a workspace", async () => {
  const { exitCode, stderr } = await baton(temporaryFolder(), ["run", request]);
  expect(exitCode).toBe(2);
  expect(stderr).toContain("There is no baton.yaml");
});

test("colours a terminal, but not with NO_COLOR, and never a pipe", async () => {
  const root = temporaryFolder();
  writeFiles(root, { "terminal.cjs": "process.stdout.isTTY = true;" });
  const terminal = { NODE_OPTIONS: `--require "${join(root, "terminal.cjs")}"` };
  const isColoured = async (env: Record<string, string>) =>
    (await baton(root, ["doctor"], env)).stdout.includes("\x1B[");
  expect(await isColoured(terminal)).toBe(true);
  expect(await isColoured({ ...terminal, NO_COLOR: "1" })).toBe(false);
  expect(await isColoured({})).toBe(false);
});
