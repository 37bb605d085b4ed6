import { contractOf } from "@baton-orchestrator/sdk/testing";
import { test } from "vitest";
import subagent from "../src/index.ts";

const tip = { entity: "rides", field: "tip_cents", type: "integer", like: "fare_cents" };
const mapper = (extra = "") =>
  `export const toRide = (event) => ({\n  id: event.rideId,\n  city: event.city,\n  fare_cents: event.fareCents,\n${extra}});\n`;
const files = { "population/ride.js": mapper() };

const lookups = (extra = "") =>
  `def to_ride(row):\n    return Ride(id=row["id"], city=row["city"], fare=row["fare"]${extra})\n`;

const cases = [
  {
    name: "spells the source's name as the samples do, when no neighbour shows how",
    items: [{ ...tip, like: "fare" }],
    files: { "population/ride.py": lookups(), "tests/samples/rides.json": '[{"fare": 1, "tipCents": 2}]' },
    after: { "population/ride.py": lookups(', tip_cents=row["tipCents"]') },
  },
  {
    name: "reads the value as its neighbours do",
    items: [tip],
    files,
    after: { "population/ride.js": mapper("  tip_cents: event.tipCents,\n") },
  },
  {
    name: "reads it under its name at the source",
    items: [{ ...tip, from: "gratuity" }],
    files,
    after: { "population/ride.js": mapper("  tip_cents: event.gratuity,\n") },
  },
  {
    name: "leaves a derived value open",
    items: [{ ...tip, source: "derived" }],
    files,
    after: {},
    open: ["population/ride.js"],
  },
  {
    name: "leaves open a value that is made from another field",
    items: [{ ...tip, from: "fare_cents" }],
    files,
    after: {},
    open: ["population/ride.js"],
  },
  {
    name: "leaves open a path that no neighbour reads",
    items: [{ ...tip, from: "payment.tip" }],
    files,
    after: {},
    open: ["population/ride.js"],
  },
  {
    name: "refuses a comment in place of code",
    items: [tip],
    files,
    refuses: {
      files: { "population/ride.js": mapper("  // tip_cents goes here\n") },
      because: /only in comments/,
    },
  },
];

const knowledge = [new URL("../../../knowledge", import.meta.url)];
for (const { name, run } of contractOf(subagent, {
  root: new URL("..", import.meta.url),
  knowledge,
  cases,
})) {
  test(name, run);
}
