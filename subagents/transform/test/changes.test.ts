import { contractOf } from "@baton-orchestrator/sdk/testing";
import { test } from "vitest";
import { changes } from "../../../test/support/change-case.ts";
import subagent from "../src/index.ts";

const tables = {
  "storage/migrations/001_init.sql":
    "CREATE TABLE parcels (parcel_id text, depot text, weight_g integer, meta jsonb);\nCREATE TABLE vans (van_id text, depot text);\n",
};
const hub = { field: "depot", to: "hub_code" };

const cases = [
  changes("follows the column through stars and CTEs, and leaves another table's alone", "rename", hub, {
    ...tables,
    "transform/stg_parcels.sql": "select * from {{ source('app', 'parcels') }}\n",
    "transform/loads.sql":
      "with near as (select * from {{ ref('stg_parcels') }} where ‹depot›«hub_code» <> 'depot')\nselect v.depot, count(*) as n\nfrom near p join vans v on v.depot = p.‹depot›«hub_code»\ngroup by v.depot\n",
    "transform/busy.sql": "select depot from {{ ref('loads') }}\n",
  }),
  changes("a source that someone else fills keeps its name", "rename", hub, {
    "transform/stg_parcels.sql":
      "select parcel_id, depot« as hub_code», weight_g, sent_at\nfrom {{ source('app', 'parcels') }}\nwhere depot is not null\n",
    "transform/fct_parcels.sql":
      "select parcel_id, ‹depot›«hub_code», weight_g, sent_at from {{ ref('stg_parcels') }}\n",
  }),
  changes(
    "P16: quotes a new name that is a keyword",
    "rename",
    { ...hub, to: "user" },
    {
      ...tables,
      "transform/stg_parcels.sql": 'select parcel_id, ‹depot›«"user"», meta::jsonb as meta from parcels\n',
    },
  ),
  changes(
    "a join with USING needs both names",
    "rename",
    hub,
    {
      ...tables,
      "transform/loads.sql": "select parcel_id, van_id from parcels join vans using (depot)\n",
    },
    { open: ["transform/loads.sql"] },
  ),
  changes(
    "retypes a cast, and the NULL that stands for the column",
    "retype",
    { field: "weight_g", type: "bigint" },
    {
      ...tables,
      "transform/moves.sql":
        "select parcel_id, depot, weight_g::‹int›«bigint» as weight_g from parcels\nunion all\nselect van_id, depot, cast(null as ‹integer›«bigint») from vans\n",
    },
  ),
  changes("P20: an incremental model's table is renamed, not rebuilt", "rename", hub, {
    ...tables,
    "transform/fct_parcels.sql": `«{{ config(pre_hook="{% if is_incremental() and 'depot' in adapter.get_columns_in_relation(this) | map(attribute='name') | map('lower') | list %}alter table {{ this }} rename column depot to hub_code{% endif %}") }}\n»select parcel_id, ‹depot›«hub_code» from parcels\n{% if is_incremental() %}where weight_g > 0{% endif %}\n`,
  }),
  changes("a macro's table is told by its file, and another table's prefixed column stays", "rename", hub, {
    ...tables,
    "transform/create_parcels.sql": ["a", "b"]
      .map(
        (name) =>
          `{% macro ${name}(t) %}\ncreate table {{ t }} (parcel_id text, ‹depot›«hub_code» text, weight_g int)\n{% endmacro %}\n`,
      )
      .join(""),
    "transform/create_vans.sql":
      "{% macro c(t) %}\ncreate table {{ t }} (van_id text, depot text, parcel_depot text, parcel_weight_g int)\n{% endmacro %}\n",
  }),
];

const knowledge = [new URL("../../../knowledge", import.meta.url)];
for (const { name, run } of contractOf(subagent, { root: new URL("..", import.meta.url), knowledge, cases }))
  test(name, run);
