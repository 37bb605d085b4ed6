CREATE TABLE landing_ratings (
  rating_id  TEXT PRIMARY KEY,
  ride_id    TEXT NOT NULL,
  stars      INTEGER NOT NULL,
  platform   TEXT,
  created_at TEXT NOT NULL
);
