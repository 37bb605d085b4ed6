import { readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { parse } from "yaml";
import { workflowSchema } from "../packages/core/src/index.ts";
import { gates } from "../packages/gates/src/index.ts";
import { configSchema } from "../packages/repos/src/index.ts";
import { forEachKey } from "../scripts/schemas/describe.ts";
import { faultsBy, shippedSchema } from "./support/json-schema.ts";
import { Workspace } from "./support/workspace.ts";

const read = (path: string) => parse(readFileSync(path, "utf8"));

/** The schema that an editor finds by a file's first line. */
function schemaOf(path: string) {
  const [, schema = ""] = /^# yaml-language-server: \$schema=(.*)/.exec(readFileSync(path, "utf8")) ?? [];
  return JSON.parse(readFileSync(join(dirname(path), schema), "utf8"));
}

it.each(["config", "workflow"] as const)("describes every key of a %s", (name) => {
  const bare: string[] = [];
  forEachKey(shippedSchema(name), (path, key) => key.description ?? bare.push(path));
  expect(bare, `these need a line in scripts/schemas/${name}.yaml`).toEqual([]);
});

describe("the schema of baton.yaml", () => {
  let faultsOf: (value: unknown) => string[];
  beforeAll(() => {
    faultsOf = faultsBy("config");
  });
  const least = parse(
    "{ version: 1, repos: { a: { path: a } }, stages: [{ name: s, role: [schema], repo: a, paths: [x] }] }",
  );
  const batonAccepts = (config: { gates?: Record<string, unknown> }) =>
    configSchema.safeParse(config).success &&
    gates.every(
      ({ name, options }) =>
        !(name in (config.gates ?? {})) || Object(options).safeParse(config.gates?.[name]).success,
    );

  it.each(readdirSync("apps/example/workspaces"))("accepts the %s example", (name) => {
    expect(faultsOf(read(`apps/example/workspaces/${name}/baton.yaml`))).toEqual([]);
  });

  it.each([
    [true, 'version: "1"'],
    [true, "stages: [{ name: s, role: Storage, repo: a, paths: x, checks: make test }]"],
    [true, "forge: GitLab"],
    [true, "repos: { a: { path: a, forge: { kind: gitea, project: acme/a } } }"],
    [true, "agent: codex"],
    [true, "agent: { command: ./mine, allow: execute }"],
    [true, "sandbox: true"],
    [true, "sandbox: false"],
    [true, "sandbox: { network: agent, hidden: ~/.aws }"],
    [true, "audit: { ignore: orders.note }"],
    [true, "audit: { ignore: [orders.note, { field: '*.debug', kind: missing }] }"],
    [true, "plugins: ./mine"],
    [true, "subagents: [a, { use: b, replaces: storage }]"],
    [true, "gates: { reviewers: , overlap: true, from-a-plugin: { any: thing } }"],
    [true, "gates: { alerts: { alertmanager: 'http://alerts', match: { team: data, tier: [1, 2] } } }"],
    [true, "gates: { alerts: [{ pagerduty: true }, { command: ./quiet, stages: s }] }"],
    [true, "gates: { reviewers: { require: false, owners: { paths: a/x, reviewers: '@ann' } } }"],
    [true, "gates: { freeze: { from: Fri 16:00, to: Mon, timeZone: UTC } }"],
    [false, "version: 2"],
    [false, "stagse: []"],
    [false, "stages: []"],
    [false, "stages: [{ name: s, role: schemas, repo: a, paths: x }]"],
    [false, "stages: [{ name: s, role: schema, repo: a }]"],
    [false, "repos: { a/b: { path: a } }"],
    [false, "forge: bitbucket"],
    [false, "agent: true"],
    [false, "sandbox: yes please"],
    [false, "audit: { ignore: note }"],
    [false, "audit: { ignore: { field: orders.note } }"],
    [false, "budget: { tokens: -1 }"],
    [false, "gates: { alerts: { alertmanger: 'http://alerts' } }"],
    [false, "gates: { alerts: { grafana: 'http://grafana', token: secret } }"],
    [false, "gates: { freeze: { from: Fri, to: Mon } }"],
    [false, "gates: { overlap: { pullRequests: some } }"],
  ])("agrees with Baton (%s) on %s", (isGood, yaml) => {
    const config = { ...least, ...parse(yaml) };
    expect([batonAccepts(config), faultsOf(config).length === 0]).toEqual([isGood, isGood]);
  });
});

it("accepts each shipped template, which names its schema, and refuses what Baton does", () => {
  const faultsOf = faultsBy("workflow");
  const schema = shippedSchema("workflow");
  for (const name of readdirSync("workflows").filter((each) => each.endsWith(".yaml"))) {
    expect(faultsOf(read(`workflows/${name}`)), name).toEqual([]);
    expect(schemaOf(`workflows/${name}`), name).toEqual(schema);
  }
  for (const yaml of [
    "phases: []",
    "trigger: x",
    "expect: column-moved",
    "cues: { many: [x] }",
    "name: Bad",
  ]) {
    const template = { ...read("workflows/add-field.yaml"), ...parse(yaml) };
    expect([workflowSchema.safeParse(template).success, faultsOf(template).length > 0], yaml).toEqual([
      false,
      true,
    ]);
  }
});

it("has init name a schema that is there, and `schemas` bring it back in a fresh clone", async () => {
  const workspace = Workspace.tiny();
  const config = workspace.path("baton.yaml");
  await workspace.text("init", "--force");
  expect(schemaOf(config)).toEqual(shippedSchema("config"));
  expect(faultsBy("config")(read(config))).toEqual([]);

  rmSync(workspace.path(".baton"), { recursive: true });
  const { stdout } = await workspace.text("schemas");
  expect(schemaOf(config)).toEqual(shippedSchema("config"));
  expect(stdout).toContain("$schema=../.baton/schemas/workflow.json");
});
