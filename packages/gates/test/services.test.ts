import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { ask } from "./gate-run.ts";

type Reply = { status?: number; headers?: object; body: unknown } | undefined;

/** A stand-in for a service. With no reply it keeps the caller waiting. */
async function serve(reply: (url: URL, count: number) => Reply) {
  const requests = [];
  const server = createServer((request, response) => {
    const url = new URL(request.url, "http://127.0.0.1");
    requests.push({ url, headers: request.headers });
    const { status = 200, headers, body } = reply(url, requests.length) ?? {};
    if (body !== undefined)
      response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

const alert = (alertname, state = "active") => ({
  fingerprint: alertname,
  startsAt: "2027-01-01T00:00:00Z",
  labels: { alertname, __alert_rule_uid__: "x" },
  status: { state, silencedBy: [], inhibitedBy: [] },
});

describe("Alertmanager's API", () => {
  it("is asked of Grafana under its own path, with its token", async () => {
    vi.stubEnv("GRAFANA_TOKEN", "glsa_abc\n");
    const { url, requests } = await serve(() => ({
      body: [alert("New", "unprocessed"), alert("Night", "suppressed")],
    }));
    expect(await ask("alerts", { grafana: `${url}/grafana/` })).toMatchObject({
      state: "blocked",
      reason: "1 firing (New), 1 suppressed.",
      details: [{ text: "New" }, { text: "muted: Night" }],
    });
    expect(requests[0].url.pathname).toBe("/grafana/api/alertmanager/grafana/api/v2/alerts");
    expect(requests[0].headers.authorization).toBe("Bearer glsa_abc");
  });

  it("takes user:password from tokenEnv, and is not asked while that is unset", async () => {
    const { url, requests } = await serve(() => ({ body: [] }));
    const options = { alertmanager: url, tokenEnv: "OUR_LOGIN" };
    expect((await ask("alerts", options)).reason).toContain("OUR_LOGIN is not set");
    vi.stubEnv("OUR_LOGIN", "ann:secret");
    expect(await ask("alerts", options)).toMatchObject({ state: "clear" });
    expect(requests.map(({ headers }) => headers.authorization)).toEqual([`Basic ${btoa("ann:secret")}`]);
  });

  it.each([
    [{ body: "<html>Sign in</html>" }, "no list of alerts"],
    [{ body: "" }, "no list of alerts"],
    [{ body: { data: [] } }, "no list of alerts"],
    [{ body: [{ labels: {} }] }, "no list of alerts"],
    [{ status: 503, body: [] }, "answered 503"],
    [{ status: 401, body: [] }, "set ALERTMANAGER_TOKEN"],
    [undefined, "more than 0.05 s"],
  ])("is unknown after %j", async (reply, why) => {
    const { url } = await serve(() => reply);
    expect(await ask("alerts", { alertmanager: url, timeoutSeconds: reply ? 60 : 0.05 })).toMatchObject({
      state: "unknown",
      reason: expect.stringContaining(why),
    });
  });

  it("is not clear while one of two services fails, and asks none that is out of scope", async () => {
    const [good, bad] = [await serve(() => ({ body: [] })), await serve(() => ({ status: 500, body: "" }))];
    const sources = (stages) => [{ alertmanager: good.url }, { alertmanager: bad.url, stages }];
    expect(await ask("alerts", sources("service"))).toMatchObject({ state: "clear" });
    expect(bad.requests).toEqual([]);
    expect(await ask("alerts", sources("models"))).toMatchObject({ state: "unknown" });
  });
});

// The shapes are those of GET /incidents in PagerDuty's OpenAPI description.
describe("PagerDuty", () => {
  const incident = (number, urgency = "high") => ({
    id: `P${number}`,
    incident_number: number,
    title: "Loads are late",
    status: "acknowledged",
    urgency,
    html_url: `https://acme.pagerduty.example/incidents/P${number}`,
    service: { id: "PIJ90N7", type: "service_reference", summary: "Warehouse" },
    priority: null,
  });
  const page = (incidents, offset = 0, more = false) => ({
    body: { incidents, limit: 100, offset, more, total: null },
  });
  const failure = (status, message) => ({
    status,
    body: { error: { code: 2001, message, errors: ["for u+abc"] } },
  });
  const askOf = (url, more = {}) => {
    vi.stubEnv("PAGERDUTY_TOKEN", "u+abc");
    return ask("alerts", { pagerduty: { url, services: ["PIJ90N7", "PX"] }, ...more });
  };

  it("reads every page of open incidents, however old", async () => {
    const { url, requests } = await serve(({ searchParams }) =>
      searchParams.get("offset") === "100" ? page([incident(2)], 100) : page([incident(1, "low")], 0, true),
    );
    expect(await askOf(url, { match: { urgency: "high" } })).toMatchObject({
      state: "blocked",
      details: [{ id: "P2", text: "#2 Loads are late (acknowledged, high, Warehouse)" }],
    });
    expect(decodeURIComponent(requests[1].url.search)).toBe(
      "?statuses[]=triggered&statuses[]=acknowledged&service_ids[]=PIJ90N7&service_ids[]=PX&date_range=all&limit=100&offset=100",
    );
    expect(requests[1].headers).toMatchObject({
      authorization: "Token token=u+abc",
      accept: "application/vnd.pagerduty+json;version=2",
    });
  });

  it.each([400, 401, 402, 403, 500])(
    "is unknown after %i on a later page, which it asks for once",
    async (status) => {
      const { url, requests } = await serve((_, count) =>
        count === 1 ? page([], 0, true) : failure(status, "No"),
      );
      expect(await askOf(url)).toMatchObject({
        state: "unknown",
        reason: expect.stringContaining(`answered ${status} (No: for ***)`),
      });
      expect(requests).toHaveLength(2);
    },
  );

  it.each([
    [{ status: 401, body: "" }, "check PAGERDUTY_TOKEN"],
    [{ body: "<html>" }, "no list of alerts"],
    [{ body: { incidents: [], more: true } }, "no list of alerts"],
    [page([], 0, true), "more than 20 pages"],
    [undefined, "more than 0.05 s"],
  ])("is unknown after %j", async (reply, why) => {
    const { url } = await serve(() => reply);
    expect(await askOf(url, { timeoutSeconds: reply ? 60 : 0.05 })).toMatchObject({
      state: "unknown",
      reason: expect.stringContaining(why),
    });
  });

  it.each([
    [1, "clear", 1],
    [9, "unknown", 3],
  ])("after %i rate limits is %s, having waited a minute %i times", async (limits, state, waits) => {
    const { setTimeout } = globalThis;
    const timers = vi.spyOn(globalThis, "setTimeout");
    timers.mockImplementation((call, ms, ...rest) => setTimeout(call, ms === 60_000 ? 0 : ms, ...rest));
    onTestFinished(() => timers.mockRestore());
    const limited = { ...failure(429, "Rate Limit Exceeded"), headers: { "ratelimit-reset": "7" } };
    const { url } = await serve((_, count) => (count <= limits ? limited : page([])));
    expect(await askOf(url)).toMatchObject({ state });
    expect(timers.mock.calls.filter(([, ms]) => ms === 60_000)).toHaveLength(waits);
  });
});
