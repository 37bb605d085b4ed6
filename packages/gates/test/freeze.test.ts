import fc from "fast-check";
import { expect, it } from "vitest";
import { ask, gateNamed } from "./gate-run.ts";

const berlin = (from, to, more = {}) => ({ from, to, timeZone: "Europe/Berlin", ...more });
const askAt = (window, time) => ask("freeze", window, { now: new Date(time) });

it.each([
  ["days, the last one whole", "2026-12-20", "2027-01-04", "2026-12-19T23:00Z", "2027-01-04T23:00Z"],
  ["times", "2026-07-01T09:00", "2026-07-01 17:30", "2026-07-01T07:00Z", "2026-07-01T15:30Z"],
  ["each year, over New Year", "Dec 20", "4 January", "2030-12-19T23:00Z", "2031-01-04T23:00Z"],
  ["each month's turn", "day -1", "day 2 12:00", "2028-02-28T23:00Z", "2028-03-02T11:00Z"],
  ["a day that the month lacks", "day 31", "day 31", "2027-04-29T22:00Z", "2027-04-30T22:00Z"],
  ["each night", "22:00", "6:00", "2027-01-05T21:00Z", "2027-01-06T05:00Z"],
  ["a weekend when clocks go forward", "Fri 16:00", "monday 08:00", "2027-03-26T15:00Z", "2027-03-29T06:00Z"],
  ["a weekend when clocks go back", "Sat", "Sun", "2027-10-29T22:00Z", "2027-10-31T23:00Z"],
  ["an hour that comes twice", "02:15", "02:45", "2027-10-31T00:15Z", "2027-10-31T01:45Z"],
  ["an end that the clocks skip", "01:00", "02:30", "2027-03-28T00:00Z", "2027-03-28T01:30Z"],
])("holds for %s", async (_, from, to, start, end) => {
  const [first, last] = [Date.parse(start), Date.parse(end)];
  const verdicts = await Promise.all(
    [first - 1, first, last - 1, last].map((time) => askAt(berlin(from, to), time)),
  );
  expect(verdicts.map(({ state }) => state)).toEqual(["clear", "blocked", "blocked", "clear"]);
});

it("agrees with the wall clock of any zone", async () => {
  const zones = fc.constantFrom(
    "America/New_York",
    "Asia/Kathmandu",
    "Australia/Lord_Howe",
    "Pacific/Kiritimati",
  );
  const times = fc.noBias(fc.integer({ min: Date.UTC(2026, 0), max: Date.UTC(2030, 0) }));
  const property = fc.asyncProperty(zones, times, async (timeZone, time) => {
    const format = { timeZone, weekday: "short", hour: "2-digit", hourCycle: "h23" } as const;
    const wall = new Date(time).toLocaleString("en", format);
    const isFrozen = /Sat|Sun|Fri.* (1[6-9]|2)|Mon.* 0[0-7]/.test(wall);
    const { state } = await askAt({ from: "Fri 16:00", to: "Mon 08:00", timeZone }, time);
    expect(state, wall).toBe(isFrozen ? "blocked" : "clear");
  });
  await fc.assert(property, { seed: 7, numRuns: 150 });
});

it("says when it ends, and tells one weekend from the next", async () => {
  const weekend = berlin("Sat", "Mon 08:00", { name: "The weekend" });
  const [saturday, sunday, next] = await Promise.all(
    ["2027-01-02", "2027-01-03", "2027-01-09"].map((day) => askAt(weekend, day)),
  );
  expect(saturday.reason).toBe("The weekend lasts until Mon 4 Jan 2027 08:00, Europe/Berlin.");
  expect((await askAt(berlin("Dec 20", "Jan 2"), "2027-01-01")).reason).toContain(
    "the end of Sat 2 Jan 2027",
  );
  expect(sunday.details[0].id).toBe(saturday.details[0].id);
  expect(next.details[0].id).not.toBe(saturday.details[0].id);
});

it("holds only for its stages and entities, and not for a run that examines", async () => {
  const stateOf = async (scope, told = {}) =>
    (await ask("freeze", [berlin("Mon", "Sun", scope)], told)).state;
  expect(await stateOf({ stages: "models", entities: ["Order"] })).toBe("blocked");
  expect(await stateOf({ stages: "service" })).toBe("clear");
  expect(await stateOf({ entities: "order_items" })).toBe("clear");
  expect(await stateOf({}, { edits: false })).toBe("clear");
});

it.each([
  [berlin("2027-02-30", "2027-03-01"), "from"],
  [berlin("Feb 30", "Mar 1"), "from"],
  [berlin("25:00", "06:00"), "from"],
  [berlin("2027-01-01T00:00Z", "2027-03-01"), "from"],
  [berlin("Fri", "2027-03-01"), "to"],
  [berlin("2027-03-02", "2027-03-01"), "to"],
  [berlin("Fri", "Mon", { timeZone: "EST" }), "timeZone"],
  [berlin("Fri", "Mon", { timeZone: "Europe/Berlim" }), "timeZone"],
  [{ from: "Fri", to: "Mon" }, "timeZone"],
])("refuses %j", (window, key) => {
  expect(gateNamed("freeze").options.safeParse([window]).error?.issues).toMatchObject([{ path: [0, key] }]);
});
