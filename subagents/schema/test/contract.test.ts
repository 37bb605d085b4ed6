import { contractOf } from "@baton-orchestrator/sdk/testing";
import { test } from "vitest";
import subagent from "../src/index.ts";

const tip = { entity: "rides", field: "tip", type: "bigint", like: "fare" };
const adds = (name, file, text, items = [tip]) => ({
  name,
  items,
  files: { [`schema/${file}`]: text.replaceAll(/«[^»]*»/g, "") },
  after: { [`schema/${file}`]: text.replaceAll(/[«»]/g, "") },
});

const proto = "message Ride {\n  string id = 1;\n  int64 fare = 2;\n  string city = 3;\n}\n";

const cases = [
  adds(
    "does not take a BigQuery RECORD for Avro",
    "rides.json",
    '[\n  {"name": "stop", "type": "RECORD", "mode": "REPEATED", "fields": [{"name": "at", "type": "STRING"}]},\n  {"name": "id", "type": "STRING"},\n  {"name": "fare", "type": "INT64"}«,\n  {"name": "tip", "type": "INT64"}»\n]\n',
  ),
  adds(
    "does not take a team's own JSON for Avro",
    "ride.json",
    '{"fields": [\n  {"name": "id", "type": "string"},\n  {"name": "fare", "type": "long"}«,\n  {"name": "tip", "type": "long"}»\n]}\n',
  ),
  adds(
    "keeps a JSON Schema bigint a number, as its neighbours are",
    "ride.json",
    '{"$schema": "https://json-schema.org/draft/2020-12/schema", "properties": {\n  "fare": {"type": "integer"},\n  "city": {"type": ["string", "null"]}«,\n  "tip": {"type": ["integer", "null"]}»\n}}\n',
  ),
  adds(
    "repeats a BigQuery column to make an array",
    "rides.json",
    '[\n  {"name": "id", "type": "STRING", "mode": "NULLABLE"},\n  {"name": "fare", "type": "INT64"}«,\n  {"name": "tags", "type": "STRING", "mode": "REPEATED"}»\n]\n',
    [{ ...tip, field: "tags", type: "array" }],
  ),
  adds(
    "makes a protobuf scalar optional, so that zero is not absence",
    "ride.proto",
    proto.replace("3;", "3;«\n  optional int64 tip = 4;»"),
  ),
  adds(
    "gives each of several fields its own number",
    "ride.proto",
    proto.replace("3;", "3;«\n  optional int64 tip = 4;\n  optional bool is_paid = 5;»"),
    [tip, { entity: "rides", field: "is_paid", type: "boolean", like: "fare" }],
  ),
  adds(
    "gives an Avro field a null branch and a default",
    "ride.avsc",
    '{"type": "record", "name": "Ride", "fields": [\n  {"name": "id", "type": "string"},\n  {"name": "fare", "type": "long"}«,\n  {"name": "tip", "type": ["null", "long"], "default": null}»\n]}\n',
  ),
  adds(
    "never copies a BigQuery column's REQUIRED",
    "rides.json",
    '[\n  {"name": "id", "type": "STRING", "mode": "REQUIRED"},\n  {"name": "fare", "type": "INT64", "mode": "REQUIRED"}«,\n  {"name": "tip", "type": "INT64", "mode": "NULLABLE"}»\n]\n',
  ),
  adds(
    "takes a type that the file does not have yet from the format's knowledge",
    "rides.json",
    '[\n  {"name": "id", "type": "STRING", "mode": "NULLABLE"},\n  {"name": "fare", "type": "INT64", "mode": "NULLABLE"}«,\n  {"name": "paid", "type": "BOOLEAN", "mode": "NULLABLE"}»\n]\n',
    [{ ...tip, field: "paid", type: "boolean" }],
  ),
  adds(
    "makes a Prisma field optional, and maps it as its neighbours are",
    "schema.prisma",
    'model Ride {\n  rideId   String @id @map("ride_id")\n  fare     BigInt @default(0) @map("fare")\n  cityName String @map("city_name")«\n  tipCents BigInt? @map("tip_cents")»\n\n  @@map("ride")\n}\n',
    [{ ...tip, field: "tip_cents" }],
  ),
  adds(
    "leaves a JSON Schema property out of required, and adds no union where there is none",
    "ride.json",
    '{"$schema": "https://json-schema.org/draft/2020-12/schema", "required": ["id", "fare"], "properties": {\n  "id": {"type": "string"},\n  "fare": {"type": "integer", "minimum": 0}«,\n  "tip": {"type": "integer"}»\n}}\n',
  ),
  adds(
    "writes the description that it is given, as plain text",
    "rides.py",
    'RIDES = [\n    Field("id", str, doc="The key."),\n    Field("fare", int, doc="In cents."),«\n    Field("tip", int, doc="Paid on top ); exit(."),»\n]\n',
    [{ ...tip, description: 'Paid on top"); exit(' }],
  ),
  {
    name: "refuses to renumber a field",
    items: [tip],
    files: { "schema/ride.proto": proto },
    refuses: {
      files: { "schema/ride.proto": proto.replace("string city = 3;", "int64 tip = 3;\n  string city = 4;") },
      because: /city = 3/,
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
