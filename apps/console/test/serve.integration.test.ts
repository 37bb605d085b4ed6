import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { readRun } from "@baton-orchestrator/runtime";
import { expect, it, vi } from "vitest";
import { config } from "../../../test/support/tiny-pipeline.ts";
import { baton, Workspace } from "../../../test/support/workspace.ts";
import { serve } from "./serve.ts";

const patiently = { timeout: 90_000, interval: 200 };

it("serves a team: previews store nothing, no text is a flag, and runs record who asked and approved", async () => {
  const chosen = "0123456789abcdef0123456789abcdef";
  const workspace = Workspace.tiny();
  const seen = workspace.path("environment.txt");
  const check = `env > '${seen}'; sleep 100`;
  writeFileSync(workspace.path("baton.yaml"), config.replace("node test/orders.test.js", check));
  const { url, token, stop } = await serve(workspace.root, ["--user-header", "X-User"], {
    BATON_CONSOLE_TOKEN: chosen,
  });
  expect([url, token]).toEqual([expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+$/), chosen]);
  const call = async (path: string, body?: object, user = "ann") => {
    const headers = { authorization: `Bearer ${token}`, "x-user": user, "content-type": "application/json" };
    const options = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
    return (await fetch(`${url}/api/${path}`, options)).json();
  };
  const settled = (run: string) =>
    vi.waitFor(async () => {
      const { report, working } = await call(`runs/${run}/progress`);
      expect(working).toBeUndefined();
      return report;
    }, patiently);

  const { form, sites } = await call("preview", { request: "Add coupon to orders" });
  expect(Object.fromEntries(form.map(({ name, state }) => [name, state]))).toMatchObject({
    entity: "given",
    type: "missing",
    like: "inferred",
    description: "optional",
  });
  expect(sites).not.toEqual([]);
  expect(await call("preview", { request: "Add coupon to orders", answers: { type: "text" } })).toMatchObject(
    {
      status: "ready",
    },
  );
  expect(existsSync(workspace.path(".baton"))).toBe(false);

  const flagLike = await call("runs", { request: "--help", mode: "plan" });
  expect(await settled(flagLike.run)).toMatchObject({ request: "--help", missing: [{ name: "workflow" }] });
  expect((await call("runs", { request: "x", answers: { tpye: "a" } })).error.message).toContain(
    'Did you mean "type"',
  );

  const { run } = await call("runs", { request: "Remove email from orders" });
  const { losses } = await settled(run);
  await call(`runs/${run}/approve`, { losses }, "bo");
  await vi.waitFor(() => expect(readFileSync(seen, "utf8")).toContain("PATH="), patiently);
  expect(readFileSync(seen, "utf8")).not.toContain(chosen);

  const { stderr, exitCode } = await baton(workspace.root, ["serve", "--port", new URL(url).port]);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("is in use")]);

  await stop();
  await vi.waitFor(() => {
    expect(readRun(workspace.root, run)).toMatchObject({
      status: "interrupted",
      askedBy: "ann",
      approvedBy: "bo",
    });
  }, patiently);
});
