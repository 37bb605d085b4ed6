import { join } from "node:path";
import { listRuns } from "@baton-orchestrator/runtime";
import { describe, expect, it } from "vitest";
import { commit, git, temporaryFolder, writeFiles } from "../../../test/support/git.ts";
import { config } from "../../../test/support/tiny-pipeline.ts";
import { Workspace } from "../../../test/support/workspace.ts";
import { type ConsoleOptions, createApp } from "../src/app.ts";
import { limits } from "../src/guards.ts";
import { mostDiffBytes } from "../src/stored-runs.ts";
import { storeRun } from "./stored-runs.ts";

const token = "the-token-of-this-test-only";

/** The app in process. Its commands are recorded, and go on until the test ends them. */
function consoleOf(options: Partial<ConsoleOptions> = {}) {
  const root = options.root ?? temporaryFolder();
  writeFiles(root, { "baton.yaml": config, "assets/index.html": "<p>The app</p>" });
  const commands = [];
  const app = createApp({
    root,
    token,
    port: 7417,
    assets: join(root, "assets"),
    version: "1.0.0",
    maxRuns: 2,
    reader: { preview: () => Promise.reject(), catalogue: () => Promise.reject() },
    cli: (call, _schema, { env, signal, onProgress }) =>
      new Promise((end) => {
        commands.push({ ...call, env, signal, end });
        onProgress?.({ run: call.command === "run" ? `rf${commands.length}` : call.operands[0] });
      }),
    ...options,
  });
  const send = async (method: string, path: string, body?: unknown, headers = {}) => {
    const usual = {
      host: "127.0.0.1:7417",
      authorization: `Bearer ${token}`,
      "content-type": "application/json",
    };
    const text = typeof body === "string" ? body : JSON.stringify(body);
    return app.request(path, { method, body: text, headers: { ...usual, ...headers } });
  };
  const get = (path: string, headers = {}) => send("GET", path, undefined, headers);
  const routes = app.routes.filter(({ method, path }) => method !== "ALL" && path.startsWith("/api/"));
  return { root, commands, send, get, routes };
}

describe("guards", () => {
  it.each(["", "Bearer", "Bearer wrong", `Bearer ${token}x`, `Basic ${token}`, token])(
    "refuses every route with the authorization %j",
    async (authorization) => {
      const { routes, send, commands } = consoleOf();
      for (const { method, path } of [...routes, { method: "GET", path: "/api/unknown" }]) {
        const response = await send(method, `${path}?token=${token}`, undefined, { authorization });
        expect([path, response.status]).toEqual([path, 401]);
      }
      expect(commands).toEqual([]);
    },
  );

  it.each([
    [200, { host: "localhost:7417", origin: "http://localhost:7417", "sec-fetch-site": "same-origin" }],
    [200, { host: "Baton.example.com", origin: "https://baton.example.com" }],
    [403, { host: "other.example.com:7417" }],
    [403, { host: "127.0.0.1:7418" }],
    [403, { host: "other.example.com", "x-forwarded-host": "127.0.0.1:7417" }],
    [403, { origin: "http://127.0.0.1:7418" }],
    [403, { origin: "http://baton.example.com" }],
    [403, { origin: "https://baton.example.com.example.org" }],
    [403, { origin: "null" }],
    [403, { "sec-fetch-site": "cross-site" }],
  ])("answers %i to %j", async (status, headers) => {
    const response = await consoleOf({ publicOrigin: "https://baton.example.com" }).get("/api/runs", headers);
    expect(response.status).toBe(status);
    expect(response.headers.get("access-control-allow-origin")).toBeNull();
  });

  it("serves the app with no token and a strict policy, but only under its own name", async () => {
    const { get } = consoleOf();
    const page = await get("/", { authorization: "" });
    expect(await page.text()).toBe("<p>The app</p>");
    expect(page.headers.get("content-security-policy")).toMatch(/^default-src 'none';.*trusted-types 'none'/);
    expect(page.headers.get("content-security-policy")).not.toContain("unsafe");
    expect((await get("/", { host: "other.example.com" })).status).toBe(403);
  });

  it.each([
    [404, "/..%2fbaton.yaml"],
    [404, "/%2e%2e/baton.yaml"],
    [404, "/..%5cbaton.yaml"],
    [400, "/api/runs/..%2f..%2fbaton.yaml"],
    [400, "/api/runs/--help/diff"],
    [404, "/api/runs/r1234567/documents"],
  ])("answers %i to the path %s", async (status, path) => {
    const response = await consoleOf().get(path);
    expect([response.status, Object.keys((await response.json()).error)]).toEqual([
      status,
      ["message", "next"],
    ]);
  });

  it("refuses a body that is too large or not as described, and starts nothing", async () => {
    const { send, commands } = consoleOf();
    const statusOf = async (body: unknown, headers = {}) =>
      (await send("POST", "/api/runs", body, headers)).status;
    const large = JSON.stringify({ request: "x" }).padEnd(limits.bodyBytes + 1);
    expect(await statusOf(large)).toBe(413);
    expect(await statusOf(large, { "content-length": String(large.length) })).toBe(413);
    for (const body of [
      "{",
      {},
      { request: "a\0b" },
      { request: "x".repeat(4001) },
      { request: "x", agent: "sh" },
    ])
      expect(await statusOf(body)).toBe(400);
    expect(await statusOf({ request: "x" }, { "content-type": "text/plain" })).toBe(415);
    expect(commands).toEqual([]);
  });

  it("holds each caller to a rate, without locking the others out", async () => {
    const { get } = consoleOf({ userHeader: "X-User" });
    for (const headers of [{ authorization: "Bearer wrong" }, { "x-user": "ann" }]) {
      const responses = await Promise.all(
        Array.from({ length: limits.calls + 1 }, () => get("/api/none", headers)),
      );
      const refused = responses.filter(({ status }) => status === 429);
      expect(refused.map((response) => response.headers.has("retry-after"))).toEqual([true]);
    }
    expect((await get("/api/runs", { "x-user": "bo" })).status).toBe(200);
  });

  it("takes the user from the named header, and from no other", async () => {
    const [proxied, alone] = [consoleOf({ userHeader: "X-User" }), consoleOf()];
    expect((await proxied.get("/api/runs")).status).toBe(403);
    for (const { send } of [proxied, alone])
      await send("POST", "/api/runs", { request: "x" }, { "x-user": Buffer.from("Zoë").toString("latin1") });
    expect([proxied.commands[0].env, alone.commands[0].env]).toEqual([{ BATON_USER: "Zoë" }, {}]);
  });
});

it("describes exactly the routes that it has", async () => {
  const { get, routes } = consoleOf();
  const { paths, security } = await (await get("/api/openapi.json")).json();
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace("{run}", ":run")}`),
  );
  expect(new Set([...described, "GET /api/openapi.json"])).toEqual(
    new Set(routes.map(({ method, path }) => `${method} ${path}`)),
  );
  expect(security).toEqual([{ token: [] }]);
});

it("lists all runs as the CLI does, or a page of those that match", async () => {
  const { root, get } = consoleOf();
  for (let serial = 1; serial <= 12; serial += 1)
    storeRun(root, serial, serial % 2 ? {} : { status: "failed" });
  expect(await (await get("/api/runs")).json()).toEqual(listRuns(root));

  const pageOf = async (query: string) => {
    const response = await get(`/api/runs?${query}`);
    return [response.headers.get("x-total-count"), ...(await response.json()).map(({ run }) => run)];
  };
  expect(await pageOf("status=failed,blocked&offset=1&limit=2")).toEqual(["6", "r000000a", "r0000008"]);
  expect(await pageOf("search=ORDERS+field_3")).toEqual(["1", "r0000003"]);
  expect((await get("/api/runs?limit=-1")).status).toBe(400);
});

it("works on a few runs at once, and on each only once", async () => {
  const { root, send, commands } = consoleOf();
  const run = storeRun(root, 1, { status: "interrupted" });
  const post = async (path: string, body = {}) => (await send("POST", `/api/runs${path}`, body)).status;
  expect([await post(`/${run}/stop`), await post(`/${run}/resume`), await post(`/${run}/resume`)]).toEqual([
    409, 202, 409,
  ]);
  expect([await post("", { request: "a" }), await post("", { request: "b" })]).toEqual([202, 429]);

  expect(await post(`/${run}/stop`)).toBe(202);
  expect(commands.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  commands[0].end({ run });
  await expect.poll(() => post("", { request: "b" })).toBe(202);
});

it("approves only the losses that the person saw", async () => {
  const { root, send, commands } = consoleOf();
  const run = storeRun(root, 1, { status: "needs-input", losses: ["email goes", "currency goes"] });
  const approve = async (losses: string[]) =>
    (await send("POST", `/api/runs/${run}/approve`, { losses })).status;
  expect([await approve(["email goes"]), await approve(["email goes", "currency goes"])]).toEqual([409, 202]);
  expect(commands).toMatchObject([{ command: "approve", operands: [run] }]);
});

it("leaves a file that is too large out of a diff, and keeps the others", async () => {
  const workspace = Workspace.tiny();
  const { root, get } = consoleOf({ root: workspace.root });
  const base = git(workspace.path("app"), "rev-parse", "HEAD");
  const head = commit(workspace.path("app"), {
    "a.txt": "x\n".repeat(mostDiffBytes / 2),
    "b.txt": "small\n",
  });
  const run = storeRun(root, 1, { changes: [{ repo: "app", branch: "baton/x", base, head, files: [] }] });
  expect(await (await get(`/api/runs/${run}/diff`)).json()).toMatchObject([
    { diff: expect.stringContaining("+small"), omittedFiles: 1 },
  ]);
});
