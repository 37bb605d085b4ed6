import assert from "node:assert/strict";
import { test } from "node:test";
import { toCancellation } from "../src/mappers/cancellation.js";
import { toRating } from "../src/mappers/rating.js";
import { toRide } from "../src/mappers/ride.js";

test("a completed ride becomes a ride record", () => {
  const ride = toRide({
    rideId: "r-1",
    city: "Lisbon",
    fareCents: 840,
    currency: "EUR",
    paymentMethod: "card",
    distanceMeters: 4250,
    device: { os: "ios" },
  });
  assert.equal(ride.ride_id, "r-1");
  assert.equal(ride.city, "lisbon");
  assert.equal(ride.fare_cents, 840);
  assert.equal(ride.currency, "EUR");
  assert.equal(ride.payment_method, "card");
  assert.equal(ride.distance_km, 4.25);
  assert.equal(ride.platform, "ios");
});

test("what an old app leaves out is null", () => {
  const ride = toRide({ rideId: "r-1" });
  assert.equal(ride.distance_km, null);
  assert.equal(ride.platform, null);
});

test("a free cancellation keeps its zero", () => {
  const cancellation = toCancellation({ initiator: "driver", feeCents: 0 });
  assert.equal(cancellation.cancelled_by, "driver");
  assert.equal(cancellation.fee_cents, 0);
});

test("a rating is keyed by its event", () => {
  assert.equal(toRating({ eventId: "e-9", stars: 4 }).rating_id, "e-9");
});
