import assert from "node:assert/strict";
import { test } from "node:test";
import { runModels } from "../src/models.js";
import { cancellation, databaseWith, rating, ride, rows } from "./support.js";

const db = databaseWith({
  rides: [ride(), ride({ ride_id: "r-2", payment_method: "cash" })],
  cancellations: [cancellation(), cancellation({ ride_id: "r-8", fee_cents: 0 })],
  ratings: [rating()],
});
runModels(db);

test("rides are kept whether rated or not", () => {
  const [rated, unrated] = rows(db, "ride_facts");
  assert.equal(rated.payment_method, "card");
  assert.equal(rated.stars, 5);
  assert.equal(unrated.stars, null);
});

test("riders are charged fares and fees, but not for a free cancellation", () => {
  const amounts = rows(db, "rider_charges").map((row) => row.amount_cents);
  assert.deepEqual(amounts, [800, 800, 300]);
});

test("a city has one row a day", () => {
  const days = rows(db, "city_daily");
  assert.equal(days.length, 1);
  assert.equal(days[0].fare_cents, 1600);
  assert.equal(days[0].cash_ride_count, 1);
});
