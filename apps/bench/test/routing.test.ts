import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder } from "../../../test/support/git.ts";
import { readRequests } from "../src/routing/read-requests.ts";
import { scoreRouting, verdictOf } from "../src/routing/score-routing.ts";

async function score(lines: string[]) {
  const path = join(temporaryFolder(), "set.jsonl");
  writeFileSync(path, lines.join("\n"));
  return scoreRouting(path);
}

// `pnpm bench routing` scores them all.
it("routes 90% of every tenth tuning request rightly, and under 1% wrongly", async () => {
  const lines = readFileSync(new URL("../cases/routing/tuning.jsonl", import.meta.url), "utf8").split("\n");
  const results = await score(lines.filter((_, index) => index % 10 === 0));
  const share = (verdict) => results.filter((each) => each.verdict === verdict).length / results.length;
  expect(share("right")).toBeGreaterThanOrEqual(0.9);
  expect(share("wrong")).toBeLessThan(0.01);
}, 60_000);

it("needs a sign of data beside the cue, sees a request called off, and reads through a slip", async () => {
  const cases = [
    ["How about better retention?", null],
    ["How about better retention for audit_logs?", "set-retention"],
    ["Backfill the analyst role", null],
    ["Rename amt to amount in orders... actually no, leave it", null],
    ["bakfill users.city", "backfill-field"],
    ["depprecate users.city", "deprecate-field"],
    ["renmae users.city to town", "rename-field"],
  ];
  const results = await score(cases.map(([request, workflow]) => JSON.stringify({ request, workflow })));
  expect(results.filter(({ verdict }) => verdict !== "right")).toEqual([]);
}, 60_000);

it.each([
  ["a", ["a"], "right"],
  ["a", ["b"], "wrong"],
  ["a", ["a", "b"], "asked"],
  ["a", [], "asked"],
  [null, [], "right"],
  [null, ["a", "b"], "right"],
  [null, ["a"], "wrong"],
])("counts a request for %s that fits %j as %s", (meant, routes, verdict) => {
  expect(verdictOf(meant, routes)).toBe(verdict);
});

it("names the line whose workflow is unknown", () => {
  const path = join(temporaryFolder(), "set.jsonl");
  writeFileSync(path, '{"request": "x", "workflow": "a"}\n\n{"request": "y", "workflow": "b"}\n');
  expect(() => readRequests(path, ["a"])).toThrow(`${path}:3`);
});
