import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { commit, environment, git, writeFiles } from "./support/git.ts";
import { config, tinyPipeline } from "./support/tiny-pipeline.ts";
import { tools } from "./support/tools.ts";
import { bin, Workspace } from "./support/workspace.ts";

const [request, audit, form] = ["baton-request", "baton-audit", "pipeline-change"].map(
  (name) => `docs/github-actions/${name}.yml`,
);
const read = (file: string) => parse(readFileSync(file, "utf8"));
const stepsOf = (file: string) => Object.values(read(file).jobs).flatMap(({ steps }) => steps);

/** Runs a step's script as a runner would. `gh` only prints what it is given. */
function runStep({ root }: Workspace, file: string, name: string, env: Record<string, string>) {
  writeFiles(
    root,
    { "bin/baton": `#!/bin/sh\nexec node '${bin}' "$@"\n`, "bin/gh": "#!/bin/sh\ncat\n" },
    0o755,
  );
  const { run } = stepsOf(file).find((step) => step.name === name);
  const PATH = [join(root, "bin"), environment.PATH].join(delimiter);
  return execa("bash", ["--noprofile", "--norc", "-eo", "pipefail", "-c", run], {
    cwd: root,
    env: { ...environment, PATH, ...env },
    extendEnv: false,
    reject: false,
  });
}

test("the workflows pass actionlint, and put no expression in a script", async () => {
  const PATH = [join(tools, "bin"), environment.PATH].join(delimiter);
  expect(await execa("actionlint", [request, audit], { env: { PATH }, reject: false })).toMatchObject({
    stdout: "",
    exitCode: 0,
  });
  expect([request, audit].flatMap(stepsOf).filter(({ run }) => run?.includes("${{"))).toEqual([]);
});

test("a form's text reaches Baton as text, and a block is told on the issue", async () => {
  const gates = 'gates: { alerts: { command: "echo Ask @everyone; exit 1" } }\n';
  const workspace = Workspace.tiny({ "baton.yaml": config + gates });
  const asked = 'Add coupon (string) to orders, like currency. It\'s "$(touch ran)" `touch ran`';
  const answers = [asked, "id=1 -> WELCOME\n\nid=3 -> $HOME *"];
  const BODY = read(form)
    .body.map(({ attributes }, index) => `### ${attributes.label}\n\n${answers[index]}`)
    .join("\n\n")
    .replaceAll("\n", "\r\n");

  expect(await runStep(workspace, request, "Run", { BODY })).toMatchObject({ exitCode: 4 });
  const { run } = JSON.parse(readFileSync(workspace.path("report.json"), "utf8"));
  expect(JSON.parse(readFileSync(workspace.path(`.baton/runs/${run}/setup.json`), "utf8"))).toMatchObject({
    request: asked,
    examples: ["id=1 -> WELCOME", "id=3 -> $HOME *"],
  });
  expect(existsSync(workspace.path("ran"))).toBe(false);

  const { stdout } = await runStep(workspace, request, "Answer the issue", { ISSUE: "1" });
  expect(stdout).toMatch(/^Baton: \*\*blocked\*\*\n+ {4}1 firing \(Ask @everyone\)\.\n/);
});

test("the audit reads the pull request, not the branch that it goes to", async () => {
  const workspace = Workspace.tiny({ "baton.yaml": config.replace("path: app", "path: app, base: main") });
  const [app, schema] = [workspace.path("app"), "schemas/orders.schema.json"];
  git(app, "switch", "--quiet", "--detach");
  commit(app, {
    [schema]: tinyPipeline[`app/${schema}`].replace('"id":', '"tip": { "type": "integer" },\n    "id":'),
  });
  expect(
    await runStep(workspace, audit, "Audit", { GITHUB_REPOSITORY: "acme/app", GITHUB_BASE_REF: "main" }),
  ).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("tip") });
});
