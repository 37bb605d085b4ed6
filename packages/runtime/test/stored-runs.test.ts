import { appendFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { configSchema } from "@baton-orchestrator/repos";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../test/support/git.ts";
import { listRuns } from "../src/runs/list-runs.ts";
import { blankReport, RunFolder } from "../src/runs/run-folder.ts";

const stages = [{ name: "models", role: "transform", repo: "app", paths: "**" }];
const config = configSchema.parse({ version: 1, repos: { app: { path: "app" } }, stages });

function store(root: string, day: number, status) {
  const folder = RunFolder.create(root);
  const [run, request, startedAt] = [folder.id, `Day ${day}`, `2030-01-0${day}T00:00:00.000Z`];
  const choices = { mode: "run", engine: "auto", checks: true, answers: {}, examples: [], dismissed: {} };
  folder.writeReport({ ...blankReport(run, request), status });
  folder.writeSetup({ version: 1, run, request, startedAt, ...choices, config, bases: {} });
  return folder;
}

const listed = (root: string) => listRuns(root).map(({ request, status }) => `${request} ${status}`);

test("the list follows runs that change, go or are killed, whatever became of its index", () => {
  const root = temporaryFolder();
  const [first, second] = [store(root, 1, "blocked"), store(root, 2, "done")];
  RunFolder.create(root);
  expect(listed(root)).toEqual(["Day 2 done", "Day 1 blocked"]);

  const release = first.lock();
  first.writeReport({ ...first.readReport(), status: "running" });
  expect(listed(root)).toEqual(["Day 2 done", "Day 1 running"]);
  release?.();
  expect(listed(root)).toEqual(["Day 2 done", "Day 1 interrupted"]);

  rmSync(second.path, { recursive: true });
  store(root, 3, "failed");
  expect(listed(root)).toEqual(["Day 3 failed", "Day 1 interrupted"]);
  writeFileSync(join(root, ".baton/index.json"), "{");
  expect(listed(root)).toEqual(["Day 3 failed", "Day 1 interrupted"]);
});

test("an event that was cut short hides no other", () => {
  const folder = store(temporaryFolder(), 1, "done");
  folder.appendEvent({ type: "step.started", step: "read" });
  appendFileSync(join(folder.path, "events.jsonl"), '{"version":1,"at":"2030-01-01T00:00:00.000Z","ty');
  folder.appendEvent({ type: "step.started", step: "gate" });
  expect(folder.readEvents()).toMatchObject([{ step: "read" }, { step: "gate" }]);
});
