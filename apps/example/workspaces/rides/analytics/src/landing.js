// An allow-list: nothing that a phone sends is stored until it is named here.
export const COLUMNS = {
  rides: [
    "ride_id",
    "rider_id",
    "driver_id",
    "city",
    "fare_cents",
    "currency",
    "payment_method",
    "distance_km",
    "is_shared",
    "platform",
    "created_at",
  ],
  cancellations: [
    "ride_id",
    "rider_id",
    "city",
    "cancelled_by",
    "fee_cents",
    "currency",
    "payment_method",
    "platform",
    "created_at",
  ],
  ratings: ["rating_id", "ride_id", "stars", "platform", "created_at"],
};

// SQLite has no boolean to bind.
const toSql = (value) => (typeof value === "boolean" ? Number(value) : (value ?? null));

/** Upserts, because phones send an event again when they miss the acknowledgement. */
export function land(db, table, records) {
  const columns = COLUMNS[table];
  const slots = columns.map(() => "?");
  const insert = db.prepare(`INSERT OR REPLACE INTO landing_${table} (${columns}) VALUES (${slots})`);
  db.transaction(() => {
    for (const record of records) insert.run(columns.map((column) => toSql(record[column])));
  })();
}
