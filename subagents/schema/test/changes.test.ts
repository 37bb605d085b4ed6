import { contractOf } from "@baton-orchestrator/sdk/testing";
import { test } from "vitest";
import { changes } from "../../../test/support/change-case.ts";
import subagent from "../src/index.ts";

const hub = { field: "depot", to: "hub_code" };
const proto = (line) => ({
  "schema/parcel.proto": `message Parcel {\n  string parcel_id = 1;\n  ${line}\n  int32 weight_g = 3;\n}\n`,
});
const mapper = {
  "population/parcel.py":
    'def read(row):\n    return Parcel(parcel_id=row["id"], depot=row["depot"], weight_g=row["weight_g"])\n',
};

const cases = [
  changes("Avro aliases that are no list become one", "rename", hub, {
    "schema/parcel.avsc":
      '{"type": "record", "name": "Parcel", "fields": [\n  {"name": "parcel_id", "type": "string"},\n  {"name": "‹depot›«hub_code»", "type": "string", "aliases": «[»"site"«, "depot"]»},\n  {"name": "weight_g", "type": "int"}\n]}\n',
  }),
  changes("P20: a protobuf field keeps its number", "rename", hub, {
    ...proto("string ‹depot›«hub_code» = 2;"),
    ...mapper,
  }),
  changes(
    "a message that is decoded from the source keeps its JSON name",
    "rename",
    hub,
    proto('string ‹depot›«hub_code» = 2« [json_name = "depot"]»;'),
  ),
  changes("P20: an Avro field gets an alias", "rename", hub, {
    "schema/parcel.avsc":
      '{"type": "record", "name": "Parcel", "fields": [\n  {"name": "parcel_id", "type": "string"},\n  {"name": "‹depot›«hub_code»", "type": "string"«, "aliases": ["depot"]»},\n  {"name": "weight_g", "type": "int"}\n]}\n',
  }),
  changes("refuses a name that is taken", "rename", { ...hub, to: "weightG" }, proto("string depot = 2;"), {
    objects: /refusal: .* has a field weightG already/,
  }),
  changes(
    "refuses a name that is reserved",
    "rename",
    hub,
    proto('string depot = 2;\n  reserved "hub_code";'),
    { objects: /refusal: .* reserves/ },
  ),
  changes("finds a rename done", "rename", hub, proto("string hub_code = 2;"), {
    objects: /duplicate: .* already called hub_code/,
  }),
  changes("P5: refuses a new number", "rename", hub, proto("string depot = 2;"), {
    refuses: { files: proto("string hub_code = 4;"), because: /keeps its number/ },
  }),
  changes(
    "retypes a field in each format's own words",
    "retype",
    { field: "weight_g", type: "float" },
    {
      "schema/parcel.proto":
        "message Parcel {\n  string parcel_id = 1;\n  string depot = 2;\n  optional ‹int32›«double» weight_g = 3;\n}\n",
      "schema/parcel.avsc":
        '{"type": "record", "name": "Parcel", "fields": [\n  {"name": "parcel_id", "type": "string"},\n  {"name": "depot", "type": "string"},\n  {"name": "weight_g", "type": ["null", "‹int›«double»"]}\n]}\n',
    },
  ),
  changes(
    "finds a field of that type already",
    "retype",
    { field: "weight_g", type: "integer" },
    proto("string depot = 2;"),
    { objects: /duplicate/ },
  ),
];

const knowledge = [new URL("../../../knowledge", import.meta.url)];
for (const { name, run } of contractOf(subagent, { root: new URL("..", import.meta.url), knowledge, cases }))
  test(name, run);
