import { createRide } from "../../generated/records.js";

export function toRide(event) {
  return createRide({
    ride_id: event.rideId,
    rider_id: event.riderId,
    driver_id: event.driverId,
    city: event.city?.toLowerCase(),
    fare_cents: event.fareCents,
    currency: event.currency,
    payment_method: event.paymentMethod,
    distance_km: typeof event.distanceMeters === "number" ? event.distanceMeters / 1000 : null,
    is_shared: event.isShared,
    platform: event.device?.os,
    created_at: event.sentAt,
  });
}
