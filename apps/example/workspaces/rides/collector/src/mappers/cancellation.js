import { createCancellation } from "../../generated/records.js";

export function toCancellation(event) {
  return createCancellation({
    ride_id: event.rideId,
    rider_id: event.riderId,
    city: event.city?.toLowerCase(),
    cancelled_by: event.initiator,
    fee_cents: event.feeCents,
    currency: event.currency,
    payment_method: event.paymentMethod,
    platform: event.device?.os,
    created_at: event.sentAt,
  });
}
