import { contractOf } from "@baton-orchestrator/sdk/testing";
import { test } from "vitest";
import subagent from "../src/index.ts";

const items = [{ entity: "rides", field: "tip", type: "bigint", like: "fare" }];
const union = (first, second) =>
  `select id, ${first} from rides\nunion all\nselect id, ${second} from refunds\n`;
const files = {
  "storage/tables.sql":
    "create table rides (id text, fare bigint);\ncreate table refunds (id text, fare bigint);\n",
  "transform/ledger.sql": union("fare", "-fare"),
};

const cases = [
  {
    name: "gives a branch its own column, not a NULL, when its entity gains the field too",
    items: [items[0], { ...items[0], entity: "refunds" }],
    files: { ...files, "transform/ledger.sql": union("fare", "fare") },
    after: { "transform/ledger.sql": union("fare, tip", "fare, tip") },
  },
  {
    name: "quotes a reserved word",
    items: [{ ...items[0], field: "user" }],
    files: { "transform/rides.sql": "select id, fare, extra::jsonb from app.rides\n" },
    after: { "transform/rides.sql": 'select id, fare, extra::jsonb, "user" from app.rides\n' },
  },
  {
    name: "puts the column in the same place in every branch of a UNION",
    items,
    files,
    after: { "transform/ledger.sql": union("fare, tip", "-fare, cast(null as bigint) as tip") },
  },
  {
    name: "renames the source's column where a model reads the source itself",
    items: [{ ...items[0], from: "gratuity" }],
    files: {
      "transform/stg_rides.sql": "select id, city, fare from {{ source('app', 'rides') }}\n",
      "transform/fct_rides.sql": "select id, fare from {{ ref('stg_rides') }}\n",
    },
    after: {
      "transform/stg_rides.sql": "select id, city, fare, gratuity as tip from {{ source('app', 'rides') }}\n",
      "transform/fct_rides.sql": "select id, fare, tip from {{ ref('stg_rides') }}\n",
    },
  },
  {
    name: "refuses UNION branches in different orders",
    items,
    files,
    refuses: {
      files: { "transform/ledger.sql": union("fare, tip", "null as tip, -fare") },
      because: /column 3 in one branch and 2/,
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
