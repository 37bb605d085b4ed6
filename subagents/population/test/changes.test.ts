import { contractOf } from "@baton-orchestrator/sdk/testing";
import { test } from "vitest";
import { changes } from "../../../test/support/change-case.ts";
import subagent from "../src/index.ts";

const table = {
  "storage/migrations/001_init.sql":
    "CREATE TABLE parcels (parcel_id text, depot text, weight_g integer, sent_at text);\n",
};
const hub = { field: "depot", to: "hub_code" };

const cases = [
  changes("Go reads the source's record by its old name", "rename", hub, {
    ...table,
    "population/parcel.go":
      'package p\n\ntype Scan struct {\n\tID string `json:"id"`\n\tDepot string `json:"depot"`\n\tWeightG int32 `json:"weight_g"`\n\tSentAt string `json:"sent_at"`\n}\n\ntype Parcel struct {\n\tParcelID string `db:"parcel_id"`\n\t‹Depot›«HubCode» string `db:"‹depot›«hub_code»"`\n\tWeightG int32 `db:"weight_g"`\n\tSentAt string `db:"sent_at"`\n}\n\nfunc toParcel(scan Scan) Parcel {\n\treturn Parcel{\n\t\tParcelID: scan.ID,\n\t\t‹Depot›«HubCode»: scan.Depot,\n\t\tWeightG: scan.WeightG,\n\t\tSentAt: scan.SentAt,\n\t}\n}\n',
    "population/route.go":
      "package p\n\nfunc isLocal(p Parcel, v Van) bool {\n\treturn p.‹Depot›«HubCode» == v.Depot\n}\n",
    "storage/migrations/002_vans.sql": "CREATE TABLE vans (van_id text, depot text, seats int);\n",
  }),
  changes("Java renames its accessors, and reads the old key", "rename", hub, {
    ...table,
    "population/ParcelReader.java":
      'class ParcelReader {\n  Parcel read(Json json) {\n    Parcel parcel = new Parcel();\n    parcel.setParcelId(json.getString("id"));\n    parcel.set‹Depot›«HubCode»(json.getString("depot"));\n    parcel.setWeightG(json.getInt("weight_g"));\n    parcel.setSentAt(json.getString("sent_at"));\n    return parcel;\n  }\n}\n',
    "population/Parcel.java":
      "class Parcel {\n  private String parcelId;\n  private String ‹depot›«hubCode»;\n  private int weightG;\n  private String sentAt;\n\n  void setParcelId(String parcelId) { this.parcelId = parcelId; }\n  void set‹Depot›«HubCode»(String ‹depot›«hubCode») { this.‹depot›«hubCode» = ‹depot›«hubCode»; }\n}\n",
  }),
  changes("JavaScript unpacks the old key into the new name", "rename", hub, {
    ...table,
    "population/parcel.js":
      "export function toParcel(scan) {\n  const { parcelId, depot«: hubCode», weightG, sentAt } = scan;\n  return { parcelId, ‹depot›«hubCode», weightG, sentAt };\n}\n",
  }),
  changes("the query of the source keeps the old column", "rename", hub, {
    ...table,
    "population/export_parcels.py":
      'QUERY = "SELECT parcel_id, depot, weight_g, sent_at FROM shipping_rows"\n\ndef to_parcel(row):\n    return {\n        "parcel_id": row["parcel_id"],\n        "‹depot›«hub_code»": row["depot"],\n        "weight_g": row["weight_g"],\n        "sent_at": row["sent_at"],\n    }\n',
  }),
  changes(
    "Python converts a value only if it is there",
    "retype",
    { field: "weight_g", type: "string" },
    {
      ...table,
      "population/parcel.py":
        'def to_parcel(scan):\n    return Parcel(\n        parcel_id=scan.get("id"),\n        depot=scan.get("depot"),\n        weight_g=«None if scan.get("weight_g") is None else str(»scan.get("weight_g")«)»,\n        sent_at=scan.get("sent_at"),\n    )\n',
    },
  ),
  changes("a common word is not the field's just for standing near it", "rename", hub, {
    ...table,
    "population/send_parcels.py":
      'def send(parcel, config):\n    post(config.depot, kind="depot", to=parcel.‹depot›«hub_code»)\n',
  }),
];

const knowledge = [new URL("../../../knowledge", import.meta.url)];
for (const { name, run } of contractOf(subagent, { root: new URL("..", import.meta.url), knowledge, cases }))
  test(name, run);
