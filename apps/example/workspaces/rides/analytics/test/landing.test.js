import assert from "node:assert/strict";
import { test } from "node:test";
import { COLUMNS, land } from "../src/landing.js";
import { listMigrations, migrate } from "../src/migrate.js";
import { databaseWith, ride, rows } from "./support.js";

test("migration versions have no gaps or repeats", () => {
  for (const [index, { version }] of listMigrations().entries()) assert.equal(version, index + 1);
});

test("migrating again keeps the data", () => {
  const db = databaseWith({ rides: [ride()] });
  migrate(db);
  assert.equal(rows(db, "landing_rides").length, 1);
});

test("every listed column has been migrated", () => {
  const db = databaseWith({});
  for (const table of Object.keys(COLUMNS)) assert.doesNotThrow(() => land(db, table, []));
});

test("a ride that is sent twice lands once", () => {
  const landed = rows(databaseWith({ rides: [ride(), ride({ is_shared: true })] }), "landing_rides");
  assert.equal(landed.length, 1);
  assert.equal(landed[0].is_shared, 1);
});
