import Database from "libsql";
import { land } from "../src/landing.js";
import { migrate } from "../src/migrate.js";

export const ride = (overrides) => ({
  ride_id: "r-1",
  rider_id: "u-1",
  city: "lisbon",
  fare_cents: 800,
  currency: "EUR",
  payment_method: "card",
  created_at: "2025-05-02T00:30:00+01:00",
  ...overrides,
});

export const cancellation = (overrides) => ({
  ride_id: "r-9",
  rider_id: "u-1",
  fee_cents: 300,
  currency: "EUR",
  created_at: "2025-05-02T10:00:00Z",
  ...overrides,
});

export const rating = (overrides) => ({
  rating_id: "e-1",
  ride_id: "r-1",
  stars: 5,
  created_at: "2025-05-02T09:00:00Z",
  ...overrides,
});

/** A migrated database in memory, with these records landed. */
export function databaseWith(tables) {
  const db = new Database(":memory:");
  migrate(db);
  for (const [table, records] of Object.entries(tables)) land(db, table, records);
  return db;
}

export const rows = (db, table) => db.prepare(`SELECT * FROM ${table} ORDER BY 1`).all();
