import { baton } from "baton-orchestrator";
import { beforeAll, expect, it } from "vitest";
import { environment, temporaryFolder } from "./support/git.ts";
import { faultsBy } from "./support/json-schema.ts";
import { request } from "./support/tiny-pipeline.ts";
import { Workspace } from "./support/workspace.ts";

let faultsOf: (report: unknown) => string[];
beforeAll(() => {
  faultsOf = faultsBy("report", { exact: true });
});

it("takes a run through a question and an interruption, with reports that fit the shipped schema", async () => {
  const context = { cwd: Workspace.tiny().root, env: environment };
  const asked = await baton({ command: "run", request: "Add coupon to orders" }, context);
  expect(asked).toMatchObject({ status: "needs-input", missing: [{ name: "type" }] });
  const { run } = asked;

  const stop = new AbortController();
  const interrupted = await baton(
    { command: "resume", run, set: { type: "string" } },
    { ...context, signal: stop.signal, onProgress: ({ line }) => line.includes(" runs ") && stop.abort() },
  );
  expect(interrupted).toMatchObject({ run, status: "interrupted" });

  const done = await baton({ command: "resume", run }, context);
  expect(done).toMatchObject({ status: "done", verified: true, proof: { passed: true } });
  expect([asked, interrupted, done].flatMap(faultsOf)).toEqual([]);
  expect(faultsOf({ ...done, status: "finished" })).not.toEqual([]);
  expect(faultsOf({ ...done, changes: undefined })).not.toEqual([]);
});

it("reports a refusal, and takes no request for a flag", async () => {
  const refused = await baton({ command: "plan", request: "--help" }, { cwd: temporaryFolder() });
  expect(refused).toMatchObject({
    run: "",
    status: "failed",
    error: { next: expect.stringContaining("baton init") },
  });
  expect(faultsOf(refused)).toEqual([]);
});

it("rejects what it cannot start", async () => {
  await expect(baton({ command: "run", request, check: false })).rejects.toThrow('Unrecognized key: "check"');
  await expect(baton({ command: "show", run: "r1" }, { cwd: "no/such" })).rejects.toThrow("is not a folder");
  await expect(baton({ command: "run", request }, { signal: AbortSignal.abort() })).rejects.toThrow(
    "aborted",
  );
});
