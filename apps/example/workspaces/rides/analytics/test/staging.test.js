import assert from "node:assert/strict";
import { test } from "node:test";
import { runModels } from "../src/models.js";
import { databaseWith, rating, ride, rows } from "./support.js";

test("ride times are UTC", () => {
  const db = databaseWith({ rides: [ride()] });
  runModels(db, ["staging"]);
  assert.equal(rows(db, "clean_rides")[0].completed_at, "2025-05-01 23:30:00");
});

test("the latest rating counts", () => {
  const later = rating({ rating_id: "e-2", stars: 2, created_at: "2025-05-02T08:00:00-04:00" });
  const db = databaseWith({ ratings: [rating(), later] });
  runModels(db, ["staging"]);
  const stars = rows(db, "clean_ratings").map((row) => row.stars);
  assert.deepEqual(stars, [2]);
});
