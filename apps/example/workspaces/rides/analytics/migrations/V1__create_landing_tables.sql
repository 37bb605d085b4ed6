CREATE TABLE landing_rides (
  ride_id     TEXT PRIMARY KEY,
  rider_id    TEXT NOT NULL,
  driver_id   TEXT,
  city        TEXT,
  fare_cents  INTEGER NOT NULL,
  currency    TEXT,
  distance_km REAL,
  is_shared   INTEGER,
  platform    TEXT,
  created_at  TEXT NOT NULL
);

CREATE TABLE landing_cancellations (
  ride_id      TEXT PRIMARY KEY,
  rider_id     TEXT NOT NULL,
  city         TEXT,
  cancelled_by TEXT,
  fee_cents    INTEGER,
  currency     TEXT,
  platform     TEXT,
  created_at   TEXT NOT NULL
);
