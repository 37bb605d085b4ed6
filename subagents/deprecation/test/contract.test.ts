import { contractOf } from "@baton-orchestrator/sdk/testing";
import { test } from "vitest";
import { changes } from "../../../test/support/change-case.ts";
import subagent from "../src/index.ts";

const table = {
  "storage/migrations/001_init.sql":
    "CREATE TABLE parcels (parcel_id text, depot text, weight_kg real, sent_at text);\n",
};
const proto = (body) => ({ "schema/parcel.proto": `message Parcel {\n${body}  string sent_at = 4;\n}\n` });
const depot = { field: "depot" };
const weight = { field: "weight_kg" };

const cases = [
  changes(
    "marks a protobuf field and names its replacement",
    undefined,
    { ...depot, to: "hub_id" },
    proto(
      '  string parcel_id = 1;\n  «// Deprecated: Use hub_id instead.\n  »string depot = 2 [json_name = "d"«, deprecated = true»];\n',
    ),
  ),
  changes(
    "marks OpenAPI, GraphQL, dbt and Markdown, and leaves another table's column alone",
    undefined,
    depot,
    {
      ...table,
      "schema/parcel.yaml":
        "Parcel:\n  properties:\n    parcel_id:\n      type: string\n    depot:\n      type: string«\n      description: Deprecated. Do not use it in new work.\n      deprecated: true»\n    weight_kg:\n      type: number\n",
      "schema/parcel.graphql":
        'type Parcel {\n  parcelId: ID!\n  depot: String« @deprecated(reason: "Do not use it in new work.")»\n  weightKg: Float\n}\n',
      "transform/stg_parcels.sql": "select parcel_id, depot, weight_kg from parcels\n",
      "docs/schema.yml":
        "models:\n  - name: stg_parcels\n    columns:\n      - name: parcel_id\n      - name: depot\n        description: '«Deprecated. Do not use it in new work. »Where it is.'«\n        meta: { deprecated: true }»\n  - name: vans\n    columns:\n      - name: van_id\n      - name: depot\n        description: Home.\n",
      "docs/tables.md":
        "## parcels\n\n| Column | Meaning |\n| -- | -- |\n| parcel_id | Its id. |\n| depot | «**Deprecated: Do not use it in new work.** »Where it is. |\n",
    },
  ),
  changes("marks the members of Go, Java and Rust records", undefined, weight, {
    ...table,
    "population/parcel.go":
      "package p\n\ntype Parcel struct {\n\tParcelID string\n\tDepot string\n\t«// Deprecated: Do not use it in new work.\n\t»WeightKg float64\n}\n",
    "population/Parcel.java":
      "class Parcel {\r\n  String parcelId;\r\n  String depot;\r\n  «/** @deprecated Do not use it in new work. */\r\n  @Deprecated\r\n  »private double weightKg;\r\n}\r\n",
    "population/parcel.rs":
      'struct Parcel {\n    parcel_id: String,\n    depot: String,\n    «#[deprecated(note = "Do not use it in new work.")]\n    »pub weight_kg: f64,\n}\n',
  }),
  changes(
    "finds a field deprecated already",
    undefined,
    depot,
    proto("  string parcel_id = 1;\n  string depot = 2 [deprecated = true];\n"),
    { objects: /duplicate: .* already deprecated/ },
  ),
  changes(
    "P5: reserves the number and the name, outside the oneof",
    "remove",
    depot,
    proto(
      '«  reserved 2;\n  reserved "depot";\n»  string parcel_id = 1;\n  double weight_kg = 5;\n  oneof place {\n‹    // Where it is.\n    string depot = 2;\n›    string van = 3;\n  }\n',
    ),
  ),
  changes(
    "P5: refuses a removal that reserves nothing",
    "remove",
    depot,
    proto("  string parcel_id = 1;\n  string depot = 2;\n"),
    { refuses: { files: proto("  string parcel_id = 1;\n"), because: /Reserve both/ } },
  ),
  changes("keeps placeholders, bound parameters and format strings in line", "remove", depot, {
    ...table,
    "population/store_parcel.go":
      'package p\n\nfunc save(p Parcel) {\n\tdb.Exec("INSERT INTO parcels (parcel_id‹, depot›, weight_kg, sent_at) VALUES ($1, $2, $3‹, $4›)", p.ParcelID‹, p.Depot›, p.WeightKg, p.SentAt)\n\tfmt.Printf("%s‹,%s›,%f,%s\\n", p.ParcelID‹, p.Depot›, p.WeightKg, p.SentAt)\n}\n',
    "population/ParcelDao.java":
      'class ParcelDao {\n  void save(Parcel parcel) {\n    var ps = db.prepare("INSERT INTO parcels (parcel_id‹, depot›, weight_kg, sent_at) " + "VALUES (?‹, ?›, ?, ?)");\n    ps.setString(1, parcel.getParcelId());\n‹    ps.setString(2, parcel.getDepot());\n›    ps.setDouble(‹3›«2», parcel.getWeightKg());\n    ps.setString(‹4›«3», parcel.getSentAt());\n  }\n}\n',
  }),
  changes("P3: takes the column out of every branch, and renumbers GROUP BY", "remove", depot, {
    ...table,
    "transform/moves.sql":
      "select parcel_id‹, depot›, weight_kg from parcels\nunion all\nselect van_id‹, null›, load_kg from vans\n",
    "transform/latest_parcels.sql":
      "select\n  parcel_id\n‹  , depot\n›  , weight_kg\n  , max(sent_at) as sent_at\nfrom parcels\ngroup by 1‹, 2›, ‹3›«2»\n",
  }),
  changes("follows a copy under another name", "remove", depot, {
    ...table,
    "transform/stg_parcels.sql": "select parcel_id‹, depot as hub›, weight_kg from parcels\n",
    "transform/fct_parcels.sql":
      "{{ config(materialized='incremental') }}«\n{{ config(on_schema_change='sync_all_columns') }}»\nselect parcel_id‹, hub›, weight_kg from {{ ref('stg_parcels') }}\n",
  }),
  changes("takes out the field's own checks, and a test that has no other", "remove", depot, {
    ...table,
    "tests/test_parcels.py":
      'def test_weight():\n    parcel = make_parcel(weight_kg=2‹, depot="N"›)\n‹    assert parcel.depot == "N"\n›    assert parcel.weight_kg == 2\n‹\n\ndef test_default():\n    assert make_parcel().depot is None\n›',
  }),
  changes(
    "P23: refuses while a query or code computes from it, and lists both",
    "remove",
    weight,
    {
      ...table,
      "transform/stg_parcels.sql": "select parcel_id, depot, weight_kg as kg from parcels\n",
      "transform/heavy.sql": "select parcel_id\nfrom stg_parcels\nwhere kg > 20\n",
      "population/price.py": "def price(parcel):\n    return 3 * parcel.weight_kg\n",
    },
    {
      objects:
        /refusal: .*\ntransform\/heavy.sql:3 heavy filters by weight_kg\npopulation\/price.py:2 uses weight_kg/,
    },
  ),
  changes(
    "P21: hands on a reader that takes the later fields by position",
    "remove",
    depot,
    {
      ...table,
      "population/read_parcels.py":
        "def read(row):\n    return Parcel(\n        parcel_id=row[0],\n        depot=row[1],\n        weight_kg=row[2],\n        sent_at=row[3],\n    )\n",
    },
    { open: ["population/read_parcels.py"] },
  ),
  changes(
    "renames in a loader's list, and not in another table's",
    "rename",
    { ...depot, to: "hub_code" },
    {
      ...table,
      "storage/migrations/002_vans.sql": "CREATE TABLE vans (van_id text, depot text, seats int);\n",
      "storage/load.py":
        'COLUMNS = {\n    "parcels": ["parcel_id", "‹depot›«hub_code»", "weight_kg", "sent_at"],\n    "vans": ["van_id", "depot", "seats"],\n}\n',
    },
  ),
  changes(
    "refuses for a total that has the field's own name",
    "remove",
    weight,
    {
      ...table,
      "transform/totals.sql": "select depot, sum(weight_kg) as weight_kg from parcels group by 1\n",
    },
    { objects: /refusal: .*\ntransform\/totals.sql:1/ },
  ),
];

const knowledge = [new URL("../../../knowledge", import.meta.url)];
for (const { name, run } of contractOf(subagent, { root: new URL("..", import.meta.url), knowledge, cases }))
  test(name, run);
