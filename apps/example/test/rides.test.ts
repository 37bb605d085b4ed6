import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { create, git, readTables, rowCounts, runConfigured, scratch, uncommitted } from "./support.ts";

test("the checks pass and the generated module is current", async () => {
  const workspace = await create("rides");
  await runConfigured(workspace, "checks");
  await runConfigured(workspace, "generate");
  expect(await uncommitted(workspace)).toBe("");
});

test("the probe fills every table, the same way each time", async () => {
  const [workspace, first, second] = await Promise.all([create("rides"), scratch(), scratch()]);
  await runConfigured(workspace, "run", first);
  await runConfigured(workspace, "run", second);

  const tables = readTables(join(first, "analytics.db"));
  expect(rowCounts(tables)).toEqual({
    landing_rides: 7,
    landing_cancellations: 3,
    landing_ratings: 4,
    clean_rides: 7,
    clean_cancellations: 3,
    clean_ratings: 3,
    ride_facts: 7,
    rider_charges: 9,
    city_daily: 4,
  });
  expect(readTables(join(second, "analytics.db"))).toEqual(tables);
  expect(JSON.stringify(tables)).not.toMatch(/promo|tip/i);
  expect(await uncommitted(workspace)).toBe("");
});

test("an upgrade runs new migrations, and never an old one again", async () => {
  const [workspace, out] = await Promise.all([create("rides"), scratch()]);
  await expect(runConfigured(workspace, "upgrade", out)).rejects.toThrow("no database to upgrade");
  await runConfigured(workspace, "run", out);
  const before = readTables(join(out, "analytics.db"));

  const migrations = join(workspace, "analytics", "migrations");
  await writeFile(join(migrations, "V3__add_payment_method.sql"), "CREATE TABLE edited (id TEXT);");
  await writeFile(join(migrations, "V4__create_added.sql"), "CREATE TABLE added (id TEXT);");
  await runConfigured(workspace, "upgrade", out);
  expect(readTables(join(out, "analytics.db"))).toEqual({ ...before, added: [] });
});

test("the probe runs in worktrees below .baton", async () => {
  const [workspace, out] = await Promise.all([create("rides"), scratch()]);
  const worktrees = join(workspace, ".baton", "worktrees", "run");
  for (const repo of ["contracts", "collector", "analytics"]) {
    await git(join(workspace, repo), "worktree", "add", "--detach", join(worktrees, repo));
  }
  await cp(join(workspace, "baton.yaml"), join(worktrees, "baton.yaml"));
  await runConfigured(worktrees, "run", out);
  expect(await readFile(join(out, "collected", "rides.jsonl"), "utf8")).toContain('"ride_id":"r-501"');
});
