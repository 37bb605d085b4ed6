import { createRating } from "../../generated/records.js";

export function toRating(event) {
  return createRating({
    rating_id: event.eventId,
    ride_id: event.rideId,
    stars: event.stars,
    platform: event.device?.os,
    created_at: event.sentAt,
  });
}
