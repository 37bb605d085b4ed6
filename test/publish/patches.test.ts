import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { PublishReport } from "../../packages/runtime/src/publish/publish.ts";
import { commit, writeFiles } from "../support/git.ts";
import { fill, pauseAtPopulation, rightLogic } from "../support/person.ts";
import { config, request, tinyPipeline } from "../support/tiny-pipeline.ts";
import { baton, type Result, replaceIn, Workspace } from "../support/workspace.ts";

const publish = (workspace: Workspace, run: string, ...flags: string[]) =>
  workspace.baton("publish", run, ...flags) as Promise<Result & PublishReport>;

test("takes the order that the checks allow, asks the gates, and with no forge writes patches", async () => {
  // The models may not name the field before the app has it.
  const check = "! grep -q coupon models/fct_orders.sql || grep -q coupon ../app/gen/orders.js";
  const workspace = Workspace.tiny({
    "baton.yaml": `${config.replace('["models/**"]', `["models/**"], checks: ["${check}"]`)}gates: { alerts: { command: "test ! -e firing" } }\n`,
  });
  const done = await workspace.baton("run", request, "--example", "id=1 -> WELCOME");

  const preview = await workspace.text("publish", done.run, "--dry-run", "--with-values");
  expect(preview.stderr).toContain("Checking the state with warehouse merged");
  expect(preview.stdout).toMatch(/WELCOME.*1\. app\n {2}2\. warehouse.*With only warehouse merged/s);
  expect(existsSync(workspace.path(`.baton/runs/${done.run}/patches`))).toBe(false);

  writeFiles(workspace.root, { firing: "" });
  expect(await publish(workspace, done.run)).toMatchObject({ exitCode: 4, status: "blocked" });
  const { stdout, stderr } = await workspace.text(
    "publish",
    done.run,
    "--json",
    "--override",
    "alerts=Known to @ann",
  );
  expect(stderr).not.toContain("Checking");
  const { deliveries } = (JSON.parse(stdout) as PublishReport).publishing;
  expect(deliveries.map(({ repo }) => repo)).toEqual(["app", "warehouse"]);
  for (const { repo, branch, patch = "", description = "" } of deliveries) {
    workspace.git(repo, "am", patch);
    expect(workspace.git(repo, "diff", branch)).toBe("");
    const text = readFileSync(description, "utf8");
    expect(text).toMatch(/`Known to @ann`.*1 of 1 example held.*2 of 3 filled/s);
    expect(text).not.toMatch(/WELCOME|ÉTÉ|Shop\.io/);
  }
});

test("a redo keeps a person's work while it applies, outlives a kill, and otherwise hands it back", async () => {
  const check = 'node test/orders.test.js && if rm \\"$DIE\\"; then kill -9 $PPID; fi';
  const workspace = Workspace.tiny({ "baton.yaml": config.replace("node test/orders.test.js", check) });
  const paused = await pauseAtPopulation(workspace);
  fill(paused);
  const { run } = await workspace.resume(paused);

  const source = tinyPipeline["app/src/orders.js"];
  commit(workspace.path("app"), { "src/orders.js": `// Orders\n${source}` });
  writeFiles(workspace.root, { die: "" });
  const killed = await baton(workspace.root, ["publish", run], { DIE: workspace.path("die") });
  expect(killed.signal).toBe("SIGKILL");
  const redone = await publish(workspace, run);
  expect(redone).toMatchObject({ exitCode: 0, verified: true });
  expect(workspace.committed(redone, "app/src/orders.js")).toMatch(/^\/\/ Orders.*domain: row/s);
  const patch = redone.publishing.deliveries.find(({ repo }) => repo === "app")?.patch ?? "";
  const written = readFileSync(patch, "utf8");

  replaceIn(workspace.path("app/src/orders.js"), "row.currency,", "row.currency ?? null,");
  commit(workspace.path("app"));
  const waiting = await publish(workspace, run);
  expect(waiting).toMatchObject({
    exitCode: 3,
    handoff: { subagent: "population" },
    publishing: { deliveries: [] },
  });
  const kept = /It is kept in (.*)\./.exec(readFileSync(waiting.handoff?.brief ?? "", "utf8"))?.[1];
  expect(readFileSync(`${kept}/app.patch`, "utf8")).toContain(rightLogic);
  expect(readFileSync(patch, "utf8")).toBe(written);
});
