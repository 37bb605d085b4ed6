import { afterAll, beforeAll, expect, it } from "vitest";
import { type Alertmanager, startAlertmanager } from "../../../test/support/alertmanager.ts";
import { ask } from "./gate-run.ts";

let server: Alertmanager;
beforeAll(async () => {
  server = await startAlertmanager();
});
afterAll(() => server?.stop());

const askFor = (options, told = {}) => ask("alerts", { alertmanager: server.url, ...options }, told);

it("counts the alert that fires, and lists the silenced and the inhibited", async () => {
  const match = { team: "data" };
  const late = { alertname: "Late", ...match };
  await server.silence({ alertname: "Known" });
  await server.fire({ alertname: "Down", team: "infra", severity: "critical", cluster: "a" });
  await server.fire({ alertname: "Slow", ...match, severity: "warning", cluster: "a" });
  await server.fire({ alertname: "Known", ...match });
  await server.fire(late, "Orders are 3 h behind");

  await expect
    .poll(async () => (await askFor({ match })).reason, { timeout: 30_000 })
    .toBe("1 firing (Late), 2 suppressed.");
  const { state, details } = await askFor({ match });
  expect(state).toBe("blocked");
  expect(details.map(({ text, blocks }) => [text, blocks]).sort()).toEqual([
    ["Late {team=data}: Orders are 3 h behind", true],
    ["inhibited: Slow {cluster=a, severity=warning, team=data}", false],
    ["silenced: Known {team=data}", false],
  ]);

  await server.resolve(late);
  expect(await askFor({ match })).toMatchObject({ state: "clear", reason: "0 firing, 2 suppressed." });
  await server.fire(late);
  expect((await askFor({ match })).details[0].id).not.toBe(details[0].id);
});

it("is scoped by label, stage and entity", async () => {
  const team = 'b"i, ü';
  await server.fire({ alertname: "Orders", team, table: "mart.fct_orders", tier: "1" });
  await server.fire({ alertname: "Refunds", team, table: "refunds", stage: "models" });
  await server.fire({ alertname: "Watchdog", team });
  const firing = async (match, except = {}) => {
    const { details } = await askFor({ match: { team, ...match }, except });
    return details.map(({ text }) => text.split(" ")[0]).sort();
  };
  expect(await firing({ table: "{entity}" })).toEqual(["Orders"]);
  expect(await firing({ table: ["{entity}", ""] })).toEqual(["Orders", "Watchdog"]);
  expect(await firing({ stage: "{stage}" })).toEqual(["Refunds"]);
  expect(await firing({ table: "mart.*", tier: 1 })).toEqual(["Orders"]);
  expect(await firing({}, { alertname: "Watchdog", tier: 1 })).toEqual(["Refunds"]);
});

it("is unknown at a wrong path, and once the server is gone", async () => {
  expect(await askFor({ alertmanager: `${server.url}/nowhere` })).toMatchObject({ state: "unknown" });
  await server.stop();
  expect(await askFor({})).toMatchObject({
    state: "unknown",
    reason: expect.stringContaining("cannot be reached"),
  });
});
