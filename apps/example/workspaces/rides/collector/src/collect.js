import { CANCELLATION_FIELDS, RATING_FIELDS, RIDE_FIELDS } from "../generated/records.js";
import { toCancellation } from "./mappers/cancellation.js";
import { toRating } from "./mappers/rating.js";
import { toRide } from "./mappers/ride.js";
import { validate } from "./validate.js";

const ROUTES = new Map([
  ["rideCompleted", { table: "rides", map: toRide, fields: RIDE_FIELDS }],
  ["rideCancelled", { table: "cancellations", map: toCancellation, fields: CANCELLATION_FIELDS }],
  ["ratingSubmitted", { table: "ratings", map: toRating, fields: RATING_FIELDS }],
]);

/** Sorts lines of JSON into tables. One phone's bad event must not stop the batch. */
export function collect(lines) {
  const tables = Object.fromEntries([...ROUTES.values()].map(({ table }) => [table, []]));
  const rejected = [];
  for (const line of lines) {
    try {
      const event = JSON.parse(line);
      const route = ROUTES.get(event.type);
      if (!route) throw new Error(`unknown event type ${event.type}`);
      const record = route.map(event);
      validate(record, route.fields);
      tables[route.table].push(record);
    } catch (error) {
      rejected.push(error.message);
    }
  }
  return { tables, rejected };
}
