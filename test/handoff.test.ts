import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { readGiven } from "../packages/runtime/src/runs/given.ts";
import { commit, writeFiles } from "./support/git.ts";
import { declare, fill, pauseAtPopulation, rightLogic } from "./support/person.ts";
import { request } from "./support/tiny-pipeline.ts";
import { baton, handed, replaceIn, Workspace } from "./support/workspace.ts";

const examples = ["--example", "email=Ann@Shop.io -> shop.io", "--example", "id=2 -> mail.org"];
const done = { exitCode: 0, status: "done", verified: true };
const pausedAt = (subagent: string, message = "") => ({
  exitCode: 3,
  status: "needs-input",
  handoff: { subagent },
  error: { message: expect.stringContaining(message) },
});

test("a person writes every edit under --engine handoff, committed or not", async () => {
  const workspace = Workspace.tiny();
  let result = await workspace.baton("run", request, "--engine", "handoff");
  expect(result).toMatchObject({ ...pausedAt("schema"), changes: [] });
  declare(result, "coupon");

  result = await workspace.resume(result);
  expect(result).toMatchObject(pausedAt("storage"));
  expect(readFileSync(handed(result, "app/gen/orders.js"), "utf8")).toContain("coupon");
  commit(handed(result, "warehouse"), {
    "migrations/0002_coupon.sql": "ALTER TABLE orders ADD COLUMN coupon TEXT;\n",
  });

  result = await workspace.resume(result);
  fill(result, "coupon", "row.coupon");
  result = await workspace.resume(result);
  replaceIn(handed(result, "warehouse/models/fct_orders.sql"), "currency", "currency,\n  coupon");
  result = await workspace.resume(result);

  expect(result).toMatchObject({ ...done, values: "confirmed" });
  const edited = result.phases.filter(({ status }) => status === "done");
  expect(edited.map(({ engine }) => engine)).toEqual(Array(4).fill("handoff"));
  expect(readGiven(workspace.root, result.run).find(({ subagent }) => subagent === "storage")).toMatchObject({
    inputs: [{ entity: "orders", field: "coupon" }],
    knowledge: edited[1]?.knowledge.map((name) => ({ name, prose: expect.stringMatching(/\S/) })),
    messages: [{ role: "brief", text: expect.stringContaining("# Handoff: storage") }],
  });
  expect(workspace.git("app", "worktree", "list").split("\n")).toHaveLength(1);
});

test("wrong logic fails its example and comes back, and right logic is confirmed", async () => {
  const workspace = Workspace.tiny();
  const paused = await pauseAtPopulation(workspace);
  expect(paused).toMatchObject(pausedAt("population", "app/src/orders.js"));
  expect(paused.changes.map(({ repo }) => repo)).toEqual(["app", "warehouse"]);
  fill(paused, "domain", 'row.email?.split("@")[1]');

  const wrong = await workspace.resume(paused, ...examples);
  expect(wrong).toMatchObject({ ...pausedAt("population", "shop.io"), verified: false });
  expect(readFileSync(wrong.handoff?.brief ?? "", "utf8")).toContain("email=Ann@Shop.io -> shop.io");
  expect(await workspace.resume(wrong)).toMatchObject(pausedAt("population", "shop.io"));
  replaceIn(handed(wrong, "app/src/orders.js"), 'row.email?.split("@")[1]', rightLogic);

  expect(await workspace.resume(wrong)).toMatchObject({ ...done, values: "confirmed" });
});

test("new logic is unconfirmed until two examples are given, which may be after the run is done", async () => {
  const workspace = Workspace.tiny();
  const paused = await pauseAtPopulation(workspace);
  fill(paused);
  const unconfirmed = await workspace.resume(paused, ...examples.slice(0, 2));
  expect(unconfirmed).toMatchObject({ ...done, values: "unconfirmed" });

  expect(await workspace.resume(paused, "--example", "id=2 -> other.org")).toMatchObject({
    ...pausedAt("population", "other.org"),
    verified: false,
  });
  expect(await workspace.resume(paused, ...examples)).toMatchObject({
    ...done,
    values: "confirmed",
    changes: unconfirmed.changes,
  });
});

test("a site must be edited or dismissed with a reason", async () => {
  const workspace = Workspace.tiny();
  const paused = await pauseAtPopulation(workspace, "--no-checks");
  expect(await workspace.resume(paused)).toMatchObject(pausedAt("population", "left to edit"));
  expect(await workspace.resume(paused, "--dismiss", "app/src/orders.js")).toMatchObject({ exitCode: 2 });

  const result = await workspace.resume(paused, "--dismiss", "app/src/orders.js=another service fills it");
  expect(result).toMatchObject({ status: "done", verified: false });
  expect(result.notes.join()).toContain("another service fills it");
});

test("a site is dismissed by its line in the brief, after an edit above it", async () => {
  const workspace = Workspace.tiny();
  const paused = await pauseAtPopulation(workspace, "--no-checks");
  const { line } = paused.sites.find(({ path }) => path === "src/orders.js") ?? {};
  replaceIn(handed(paused, "app/src/orders.js"), "export", "// Orders.\nexport");
  const result = await workspace.resume(paused, "--dismiss", `app/src/orders.js:${line}=filled elsewhere`);
  expect(result.status).toBe("done");
});

test("a run that fails under --engine precedent is finished under --engine handoff", async () => {
  const workspace = Workspace.tiny();
  const failed = await pauseAtPopulation(workspace, "--engine", "precedent");
  expect(failed).toMatchObject({ exitCode: 1, error: { next: expect.stringContaining("--engine handoff") } });

  const paused = await workspace.resume(failed, "--engine", "handoff");
  expect(paused).toMatchObject(pausedAt("population"));
  fill(paused);
  expect(await workspace.resume(paused, "--engine", "auto")).toMatchObject(done);
});

test("--engine model takes a handoff back and asks the model", async () => {
  const workspace = Workspace.tiny();
  const paused = await pauseAtPopulation(workspace, "--no-checks");
  let asked = false;
  const server = createServer((_, response) => {
    asked = true;
    response.writeHead(400).end();
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");

  const { exitCode } = await baton(
    workspace.root,
    ["resume", paused.run, "--engine", "model", "--model", "openai:any"],
    {
      OPENAI_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      OPENAI_API_KEY: "not-a-key",
    },
  );
  expect({ asked, exitCode }).toEqual({ asked: true, exitCode: 1 });
});

test("a worktree that was deleted is made again", async () => {
  const workspace = Workspace.tiny();
  const paused = await pauseAtPopulation(workspace);
  rmSync(handed(paused, "app"), { recursive: true });

  expect(await workspace.resume(paused)).toMatchObject(pausedAt("population"));
  fill(paused);
  expect(await workspace.resume(paused)).toMatchObject(done);
});

test("a person may correct a test that the run itself added", async () => {
  const workspace = Workspace.tiny();
  const paused = await workspace.baton("run", "Add note (string) to orders");
  expect(paused).toMatchObject(pausedAt("testing", "no sample of note"));
  replaceIn(handed(paused, "app/samples/orders.jsonl"), '"id":1,', '"id":1,"note":"fragile",');
  const checkOf = (expected: string) => ({
    "test/orders.test.js": `${workspace.committed(paused, "app/test/orders.test.js")}\nassert.equal(toOrder({ note: "a" }).note, "${expected}");\n`,
  });
  writeFiles(handed(paused, "app"), checkOf("b"));
  expect(await workspace.resume(paused)).toMatchObject(pausedAt("testing", "orders.test.js"));

  writeFiles(handed(paused, "app"), checkOf("a"));
  expect(await workspace.resume(paused)).toMatchObject({ ...done, values: "confirmed" });
});
