import { expect, test } from "vitest";
import { writeFiles } from "./support/git.ts";
import { fill, pauseAtPopulation } from "./support/person.ts";
import { config, request } from "./support/tiny-pipeline.ts";
import { handed, Workspace } from "./support/workspace.ts";

const withInputs = config.replace('probe.mjs"', 'probe.mjs", inputs: ["../app/samples/*.jsonl"]');
const failedProof = (message: RegExp) => ({
  exitCode: 3,
  verified: false,
  proof: { passed: false },
  error: { message: expect.stringMatching(message) },
});

test("planted samples prove the path, and leave the values unconfirmed", async () => {
  const result = await Workspace.tiny({ "baton.yaml": withInputs }).baton(
    "run",
    "Add note (string) to orders",
  );
  expect(result).toMatchObject({ status: "done", verified: true, values: "unconfirmed" });
  expect(result.notes.join()).toContain("invented");
});

test("a 64-bit value that passes through a double fails, or is in doubt if the probe names no inputs", async () => {
  const workspace = Workspace.tiny({
    "app/samples/orders.jsonl": '{"id":1,"email":"a@b.c","currency":"EUR","trace":9007199254740993}\n',
  });
  const doubted = await workspace.baton("run", "Add trace (bigint) to orders");
  expect(doubted).toMatchObject({ status: "done", values: "unconfirmed" });
  expect(doubted.notes.join()).toContain("9007199254740993");

  await workspace.baton("discard", doubted.run);
  writeFiles(workspace.root, { "baton.yaml": withInputs });
  expect(await workspace.baton("run", "Add trace (bigint) to orders")).toMatchObject(
    failedProof(/9007199254740993/),
  );
});

test("an example that picks no row fails", async () => {
  expect(await Workspace.tiny().baton("run", request, "--example", "id=99 -> X")).toMatchObject({
    exitCode: 1,
    verified: false,
    error: { message: expect.stringContaining("id=99"), next: expect.stringContaining("--example") },
  });
});

test("a NULL that becomes empty text fails, and rows in another order do not", async () => {
  const workspace = Workspace.tiny();
  const atPopulation = await pauseAtPopulation(workspace);
  fill(atPopulation);
  const paused = await workspace.resume(atPopulation, "--engine", "handoff");
  const select = (currency: string) =>
    writeFiles(handed(paused, "warehouse"), {
      "models/fct_orders.sql": `SELECT id, email, ${currency}, domain FROM orders ORDER BY id DESC\n`,
    });

  select("coalesce(currency, '') AS currency");
  expect(await workspace.resume(paused)).toMatchObject({
    ...failedProof(/currency/),
    handoff: { subagent: "transform" },
  });
  select("currency");
  expect(await workspace.resume(paused)).toMatchObject({ status: "done", verified: true });
});

test("a probe that fails on the base proves nothing", async () => {
  const result = await Workspace.tiny({ "warehouse/probe.mjs": "process.exit(1);" }).baton("run", request);
  expect(result).toMatchObject({ status: "done", verified: false, values: "unconfirmed" });
  expect(result.notes.join()).toContain("fails on the base");
});
