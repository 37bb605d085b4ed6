import { expect, test } from "vitest";
import { pauseAtPopulation } from "./support/person.ts";
import { request } from "./support/tiny-pipeline.ts";
import { Workspace } from "./support/workspace.ts";

test("asks for what is missing, lists the sites meanwhile, and goes on with --set", async () => {
  const workspace = Workspace.tiny();
  const asking = await workspace.baton("run", "Add coupon to orders");
  expect(asking).toMatchObject({
    exitCode: 3,
    status: "needs-input",
    missing: [{ name: "type" }],
    changes: [],
  });
  expect(asking.sites).not.toEqual([]);

  expect(await workspace.resume(asking, "--set", "typ=string")).toMatchObject({
    exitCode: 2,
    error: { message: expect.stringContaining('Did you mean "type"?') },
  });
  expect(await workspace.resume(asking, "--set", "type=colour")).toMatchObject({
    missing: [{ name: "type" }],
  });
  expect(await workspace.resume(asking, "--set", "type=text")).toMatchObject({ status: "done", missing: [] });
  expect(await workspace.resume(asking, "--set", "type=integer")).toMatchObject({ exitCode: 2 });
});

test.each([
  ["Make it faster", "workflow"],
  ["Add coupon (string) to invoices", "entity"],
  ["Add coupon (string) to orders, like curency", "like"],
])("asks rather than guesses: %s", async (words, name) => {
  expect(await Workspace.tiny().baton("plan", words)).toMatchObject({ exitCode: 3, missing: [{ name }] });
});

test("resuming a plan carries it out", async () => {
  const workspace = Workspace.tiny();
  const plan = await workspace.baton("plan", request, "--no-checks");
  expect(await workspace.resume(plan)).toMatchObject({ run: plan.run, status: "done" });
});

test("inputs are fixed once a run has edited", async () => {
  const workspace = Workspace.tiny();
  const paused = await pauseAtPopulation(workspace, "--no-checks");
  expect(await workspace.resume(paused, "--set", "field=host")).toMatchObject({ exitCode: 2 });
  expect(await workspace.baton("show", paused.run)).toMatchObject({ exitCode: 3, changes: paused.changes });
});
