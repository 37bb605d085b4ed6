import { existsSync, readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test, vi } from "vitest";
import { askGatesAgain, reviewersOf } from "../packages/runtime/src/gates/finished-run.ts";
import { publishRun } from "../packages/runtime/src/publish/publish.ts";
import { RunFolder } from "../packages/runtime/src/runs/run-folder.ts";
import { resumeRun, startRun } from "../packages/runtime/src/runs/start.ts";
import { commit, type Files, writeFiles } from "./support/git.ts";
import { config, request, tinyPipeline } from "./support/tiny-pipeline.ts";
import { handed, replaceIn, Workspace } from "./support/workspace.ts";

const shipped = {
  subagents: resolve("dist/subagents"),
  knowledge: resolve("knowledge"),
  workflows: resolve("workflows"),
};
// With no command of its own, a run takes a fraction of the time.
const quickConfig = config.replace(/^probe:.*\n|^.*name: codegen.*\n/gm, "").replace(/, checks: \[.*?\]/, "");
const whileAlerts = 'alerts: { command: "! cat alerts 2>/dev/null" }';

/** The tiny pipeline with some gates, driven in this process. */
function withGates(gates: string, files: Files = {}) {
  const yamlOf = (text: string) => `${quickConfig}gates:\n  ${text}\n`;
  const workspace = Workspace.tiny({ "baton.yaml": yamlOf(gates), ...files });
  const host = { root: workspace.root, shipped, onEvent: () => {} };
  const none = { answers: {}, examples: [], dismissed: {}, sites: [] };
  return {
    workspace,
    host,
    setGates: (text: string) => writeFiles(workspace.root, { "baton.yaml": yamlOf(text) }),
    fire: (alerts: string) => writeFiles(workspace.root, { alerts }),
    plan: (text = request) => startRun(host, text, "plan", none),
    run: (text = request, options = {}) => startRun(host, text, "run", { ...none, ...options }),
    resume: ({ run }, options = {}, approve = false) =>
      resumeRun(host, run, { ...none, ...options }, approve),
  };
}

test("resume asks today's gates after edits have begun, and a block loses no work", async () => {
  const { workspace, setGates, fire, run, resume } = withGates("{}");
  const paused = await run("Add domain (string) to orders, derived from email");
  expect(paused).toMatchObject({ status: "needs-input", handoff: { subagent: "population" } });
  const source = handed(paused, "app/src/orders.js");
  replaceIn(
    source,
    "    email: row.email,\n",
    '    email: row.email,\n    domain: row.email?.split("@")[1],\n',
  );

  setGates(whileAlerts);
  fire("Loads are late\n");
  for (const _ of [1, 2]) {
    const blocked = await resume(paused);
    expect(blocked).toMatchObject({ status: "blocked", changes: paused.changes, phases: paused.phases });
    expect(readFileSync(source, "utf8")).toContain("domain");
  }

  rmSync(workspace.path("alerts"));
  const later = await resume(paused);
  expect(later.gates).toMatchObject([{ state: "clear" }]);
  expect(workspace.committed(later, "app/src/orders.js")).toContain("domain: row.email");
});

test("an override covers what was seen, and stays in the report", async () => {
  vi.stubEnv("BATON_USER", "ann");
  const { workspace, host, fire, run, resume } = withGates(whileAlerts);
  fire("Loads are 5 min late\n");
  const blocked = await run();
  expect(blocked).toMatchObject({ status: "blocked", changes: [] });

  fire("Loads are 6 min late\nThe disk is full\n");
  const outrun = await resume(blocked, { overrides: { alerts: "Only late" } });
  expect(outrun).toMatchObject({
    status: "blocked",
    error: { message: expect.stringContaining("does not cover") },
  });

  fire("Loads are 7 min late\nThe disk is full\n");
  const overrides = [{ reason: "Both are known", by: "ann", at: expect.any(String) }];
  expect(await resume(blocked, { overrides: { alerts: "Both are known" } })).toMatchObject({
    status: "done",
    gates: [{ state: "blocked", overridden: true, overrides }],
  });

  const folder = RunFolder.open(workspace.root, blocked.run);
  expect(await askGatesAgain(host, folder)).toMatchObject([{ overridden: true }]);
  fire("A table is empty\n");
  expect(await askGatesAgain(host, folder)).toMatchObject([{ state: "blocked", overridden: false }]);
  rmSync(workspace.path("alerts"));
  await askGatesAgain(host, folder);
  expect(folder.readReport()).toMatchObject({ status: "done", gates: [{ state: "clear", overrides }] });
});

test("an override of a clear gate is no blank cheque, and approve asks again", async () => {
  const { fire, run, resume } = withGates(whileAlerts);
  const waiting = await run("Remove currency from orders", { overrides: { alerts: "Just in case" } });
  expect(waiting).toMatchObject({ status: "needs-input", losses: [expect.any(String)] });
  fire("Loads are late\n");
  expect(await resume(waiting, {}, true)).toMatchObject({ status: "blocked", changes: [] });
});

test("a command is told of the run, and any exit but 0 or 1 is unknown", async () => {
  const { workspace, setGates, plan, run } = withGates(
    'alerts: { command: "echo $BATON_ENTITIES $BATON_STAGES; exit 3" }',
  );
  expect((await plan()).gates).toMatchObject([
    {
      state: "unknown",
      reason: expect.stringContaining("exited with 3, orders config,service,landing,models"),
    },
  ]);
  setGates("alerts: { command: touch ran }");
  expect(await run(request, { checks: false })).toMatchObject({
    status: "blocked",
    gates: [{ state: "unknown" }],
  });
  expect(existsSync(workspace.path("ran"))).toBe(false);
  setGates("alerts: { command: exit 1 }");
  expect(await run("What is the impact of changing orders.currency?")).toMatchObject({ status: "done" });
});

test("reviewers come from the base commit, the config and the schema's own marks", async () => {
  const schema = "app/schemas/orders.schema.json";
  const marked = tinyPipeline[schema].replace('"currency": {', '"currency": { "x-pii": true,');
  const gate = 'reviewers: { privacy: { reviewers: "@acme/privacy" } }';
  const { workspace, host, setGates, plan, run, resume } = withGates(gate, {
    [schema]: marked,
    "app/.github/CODEOWNERS": "/schemas/ @acme/data\n* @acme/core\n",
  });
  const owners = { CODEOWNERS: "* @ann bo@acme.io\n" };
  writeFiles(workspace.path("warehouse"), owners);
  const blocked = await run();
  expect(blocked.error?.message).toMatch(/Nobody owns warehouse\/migrations\/0002\S+ and 1 more/);

  commit(workspace.path("warehouse"), owners);
  expect((await plan("Add tip (integer) to orders, like id")).gates[0].reviewers).toHaveLength(3);
  expect(await resume(blocked)).toMatchObject({ status: "done" });
  const names = async () => {
    const { byRepo } = await reviewersOf(host, RunFolder.open(workspace.root, blocked.run));
    return Object.entries(byRepo).map(([repo, own]) => `${repo}: ${own.map(({ name }) => name).join(" ")}`);
  };
  expect(await names()).toEqual([
    "app: @acme/core @acme/privacy",
    "warehouse: @ann bo@acme.io @acme/privacy",
  ]);
  setGates("{}");
  expect(await names()).toEqual(["app: @acme/core", "warehouse: @ann bo@acme.io"]);
});

test("publish reads the owners of a moved base, knows a squash by hand, and stops at a person's commit", async () => {
  const { workspace, host, setGates, run } = withGates("{}");
  const done = await run();
  setGates("reviewers:");
  const options = { draft: true, dryRun: true, withValues: false, hooks: true, overrides: {} };
  const publish = () => publishRun({ ...host, onStep: () => {} }, done.run, options);
  expect(await publish()).toMatchObject({ status: "blocked" });

  workspace.git("warehouse", "merge", "--quiet", "--squash", done.changes[1].branch);
  workspace.git("warehouse", "commit", "--quiet", "--no-edit");
  for (const repo of ["app", "warehouse"]) commit(workspace.path(repo), { CODEOWNERS: "* @ann\n" });
  expect(await publish()).toMatchObject({
    status: "done",
    gates: [{ state: "clear" }],
    publishing: { moved: ["app", "warehouse"], merged: ["warehouse"] },
  });

  workspace.git("app", "switch", "--quiet", done.changes[0].branch);
  commit(workspace.path("app"), { "NOTES.md": "Mine\n" });
  workspace.git("app", "switch", "--quiet", "main");
  expect((await publish()).error?.next).toContain("Push that branch yourself");
});

test("a field is sensitive by its source's mark in dbt, and not by another entity's mark", async () => {
  const column = (name: string) =>
    `      - name: ${name}\n        meta:\n          contains_pii: true\n      - name: id\n`;
  const { plan } = withGates("reviewers: { require: false }", {
    "warehouse/models/orders.yml": `models:\n  - name: fct_orders\n    columns:\n${column("email")}`,
    "warehouse/models/staff.yml": `models:\n  - name: dim_staff\n    columns:\n${column("currency")}`,
  });
  const { gates } = await plan("Add domain (string) to orders, derived from email");
  expect(gates[0].details).toMatchObject([
    {
      text: expect.stringMatching(
        /^domain follows email, .* warehouse\/models\/orders.yml, and no privacy reviewer/,
      ),
    },
  ]);
  expect((await plan()).gates[0].details).toBeUndefined();
});

test("a run waits for another on its entity until that is merged, even by a squash", async () => {
  const { workspace, host, run, resume } = withGates("overlap:");
  const first = await run();
  const second = await run("Add tip (integer) to Order, like id");
  expect(second).toMatchObject({ status: "blocked", gates: [{ details: [{ id: first.run }] }] });
  expect(await askGatesAgain(host, RunFolder.open(workspace.root, first.run))).toMatchObject([
    { state: "clear" },
  ]);

  const [app, warehouse] = first.changes;
  workspace.git("app", "merge", "--quiet", app.branch);
  expect(await resume(second)).toMatchObject({ status: "blocked" });
  workspace.git("warehouse", "merge", "--quiet", "--squash", warehouse.branch);
  commit(workspace.path("warehouse"));
  commit(workspace.path("warehouse"), {
    "models/fct_orders.sql": `-- Later\n${workspace.committed(first, "warehouse/models/fct_orders.sql")}`,
  });
  expect(await resume(second)).toMatchObject({ status: "done", gates: [{ state: "clear" }] });
});

test("refuses bad options by their line, and bad overrides, before there is a run", async () => {
  const { workspace, setGates, plan, run } = withGates("{}");
  const first = quickConfig.split("\n").length + 1;
  for (const [gates, line, why] of [
    ["alerts:\n    match: {}\n    alertmanager: localhost:9093", 2, "starts with http"],
    ["alerts:\n    alertmanger: http://127.0.0.1", 1, 'unknown key "alertmanger"'],
    ["alerts: { match: { team: data } }", 0, "give alertmanager"],
    ["alerts:\n    pagerduty: true\n    token: u+abc", 2, "tokenEnv"],
    ["alerts: { grafana: 'https://ann:u+abc@127.0.0.1' }", 0, "no credentials"],
    ["freeze:\n    - from: Fri\n      to: Mon\n      timeZone: Berlin", 3, "IANA"],
    ["freeze:\n    - { from: Fri, to: Mon }", 1, '"timeZone" is missing'],
    [
      "freeze:\n    - from: Fri\n      stages: model\n      to: Mon\n      timeZone: UTC",
      2,
      'Did you mean "models"?',
    ],
    ["reviewers:\n    owners:\n      - { reviewers: ann }", 2, "@org/team"],
    ["reviewers:\n    owners:\n      - { paths: models/**, reviewers: '@ann' }", 2, "REPO/PATH"],
  ]) {
    setGates(gates);
    const { message } = await plan().catch((error) => error);
    expect(message).toContain(`baton.yaml:${first + line}: `);
    expect(message).toContain(why);
    expect(message).not.toContain("u+abc");
  }
  setGates(whileAlerts);
  await expect(run(request, { overrides: { alert: "Known" } })).rejects.toThrow('Did you mean "alerts"?');
  for (const alerts of [" ", "REASON", "x".repeat(501)])
    await expect(run(request, { overrides: { alerts } })).rejects.toThrow("needs a reason");
  expect(existsSync(workspace.path(".baton/runs"))).toBe(false);
});
