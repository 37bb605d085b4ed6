import assert from "node:assert/strict";
import { test } from "node:test";
import { collect } from "../src/collect.js";

const rating = (overrides) =>
  JSON.stringify({
    type: "ratingSubmitted",
    eventId: "e-1",
    rideId: "r-1",
    stars: 5,
    sentAt: "2025-05-01T08:00:00Z",
    ...overrides,
  });

test("events are routed by type", () => {
  const { tables } = collect([rating()]);
  assert.equal(tables.ratings.length, 1);
  assert.equal(tables.rides.length, 0);
});

test("bad events are dropped and the batch goes on", () => {
  const { tables, rejected } = collect([
    rating({ stars: 6 }),
    rating({ stars: "5" }),
    rating({ rideId: undefined }),
    rating({ type: "appOpened" }),
    rating(),
  ]);
  assert.equal(tables.ratings.length, 1);
  assert.deepEqual(rejected, [
    "stars is out of range",
    "stars is not of type integer",
    "ride_id is missing",
    "unknown event type appOpened",
  ]);
});
