import fc from "fast-check";
import { expect, it } from "vitest";
import { isMigration, outline, replayDdl, surveyEntity } from "../src/index.ts";
import { addField, marked, workspaceOf } from "./support.ts";

const tables = {
  "storage/migrations/001_init.sql":
    "create table rides (id bigint, city text, fare_cents bigint);\ncreate table drivers (id bigint, city text, name text);",
  "storage/migrations/002_note.sql": "alter table rides add column note text;",
};

it.each([
  ["reads bracketed names", ["SELECT r.[Id], r.[City]«, r.[PromoCode]» FROM [Rides] r"]],
  [
    "does not take a derived column for its input",
    ["select id, city, substr(note, 2) as promo_code from rides"],
  ],
  [
    "unpacks a document into the entity's table",
    [
      "insert into rides (id, city«, promo_code») select doc ->> '$.id', doc ->> '$.city'«, doc ->> '$.promo_code'» from drivers;",
    ],
  ],
  [
    "fills both halves of a MERGE",
    [
      "merge into rides t using fresh s on t.id = s.id\nwhen matched then update set city = s.city, note = s.note«, promo_code = s.promo_code»\nwhen not matched then insert (id, city, note«, promo_code») values (s.id, s.city, s.note«, s.promo_code»);",
    ],
  ],
  [
    "leaves a report that takes only the precedent",
    ["select d.id, d.name, 1 as n, r.city from drivers d join rides r on r.id = d.id"],
  ],
  [
    "follows a table's alias",
    ["select r.id, r.city, d.name«, r.promo_code» from rides r join drivers d on d.id = r.id"],
  ],
  [
    "leaves another table's like-named column",
    ["select r.id, d.city from rides r join drivers d on d.id = r.id"],
  ],
  ["leaves another entity's model", ["select id, city, name from drivers"]],
  [
    "passes through select *",
    ["select * from rides", "with a as (select * from {{ ref('m0') }}) select id, city«, promo_code» from a"],
  ],
  [
    "stops where the precedent is dropped",
    ["select id, fare_cents from rides", "select id, 'x' as city from m0"],
  ],
  [
    "follows a rename",
    ["select id, city as town, note«, promo_code» from rides", "select id, town«, promo_code» from m0"],
  ],
  [
    "keeps a prefix",
    [
      "select id as ride_id, city as ride_city, note as ride_note«, promo_code as ride_promo_code» from rides",
    ],
  ],
  ["leaves a summary", ["select city, count(*) as n from rides group by city", "select city, n from m0"]],
  [
    "joins the GROUP BY at the entity's own grain",
    ["select id, city, count(*) as n«, promo_code» from rides group by id, city«, promo_code»"],
  ],
  [
    "pads the other branch of a UNION",
    [
      "select id, city«, promo_code» from rides\nunion all\nselect id, city«, cast(null as text) as promo_code» from drivers",
    ],
  ],
  [
    "keeps an INSERT in line with its SELECT",
    ["insert into archive (ride, town«, promo_code») select id, city«, promo_code» from rides;"],
  ],
  [
    "goes before a conditional column",
    ["select\n  id,\n  city«,\n  promo_code»\n  {% if x %}, note{% endif %}\nfrom rides"],
  ],
  [
    "is not misled by comments and strings",
    ["-- select city from rides\nselect id, 'from, x' as s, city«, promo_code» /* , a */ from rides"],
  ],
])("%s", (_, models) => {
  const files = (side) =>
    Object.fromEntries(models.map((text, index) => [`transform/m${index}.sql`, marked(text)[side]]));
  const { changed } = addField({ ...tables, ...files("before") });
  expect({ ...files("before"), ...changed }).toEqual(files("after"));
});

it("offers a summary for review, with the reason", () => {
  const { left } = addField({
    ...tables,
    "transform/daily.sql": "select city, sum(fare_cents) from rides group by 1",
  });
  expect(left).toMatchObject([
    { state: "doubtful", reason: expect.stringContaining("groups rides by city") },
  ]);
});

it("expects the field in a table that looks like the entity, though no SQL defines it", () => {
  const survey = surveyEntity(workspaceOf(tables), { entity: "Ride", like: "city" });
  expect(survey.expects("rides_export", ["id", "city", "fareCents", "note"])).toBe(true);
  expect(survey.expects("drivers", ["id", "city", "name"])).toBe(false);
});

it("picks an ordinary field of the same type as the precedent", () => {
  expect(surveyEntity(workspaceOf(tables), { entity: "rides", type: "bigint" }).precedent.name).toBe(
    "fare_cents",
  );
});

it.each([
  ["db/migrations/0003_rides.sql", true],
  ["sql/V10_1__rides.sql", true],
  ["changes/r01.sql", true],
  ["changes/1-landing.sql", true],
  ["schema/erc20_transfers.sql", false],
  ["schema/rides.sql", false],
])("knows whether %s is a migration", (file, expected) => expect(isMigration(file)).toBe(expected));

it("does not pick as the precedent a field that other entities copy", () => {
  const files = {
    "schema/rides.py": "RIDE = ['id', 'city', 'fare', 'zone', 'started']\n",
    "population/tips.py": "TIP = ['tip_id', 'amount', 'ride_id', 'ride_started']\n",
  };
  expect(surveyEntity(workspaceOf(files), { entity: "rides" }).precedent.name).toBe("zone");
});

it("replays renames, drops and rollbacks", () => {
  const text = `CREATE TABLE "app"."old" (a INT NOT NULL, b TEXT, KEY by_b (b), key TEXT);
    ALTER TABLE old RENAME TO rides; ALTER TABLE rides DROP COLUMN b, ADD c DECIMAL(4, 2);
    ALTER TABLE rides RENAME COLUMN a TO id;\n-- +goose Down\nDROP TABLE rides;`;
  expect(replayDdl([{ file: "a.sql", text }])).toMatchObject([
    {
      name: "rides",
      columns: [{ name: "id", required: true }, { name: "key" }, { name: "c", type: "DECIMAL(4, 2)" }],
    },
  ]);
});

it("follows a table that is swapped in under another's name", () => {
  const text =
    "create table db.a (x Int8); create table db.b as db.a engine = Log; drop table db.a; rename table db.b to db.a;";
  expect(replayDdl([{ file: "a.sql", text }])).toMatchObject([
    { name: "a", written: "db.a", columns: [{ name: "x" }] },
  ]);
});

it("outlines any text in any format, with every unit inside the text", () => {
  const pieces = [
    "select ",
    " from ",
    "create table t ",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    ",",
    ";",
    "'",
    '"',
    "a",
    " = ",
    ": ",
    "- ",
    "|",
    "\n",
    "\r\n",
    "{{",
    "{% if %}",
    "--",
    "é",
  ];
  const extension = fc.constantFrom(
    "sql",
    "py",
    "go",
    "ts",
    "java",
    "cpp",
    "json",
    "yaml",
    "toml",
    "proto",
    "rs",
    "md",
  );
  const holds = fc.property(
    extension,
    fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" }),
    (type, parts) => {
      const text = parts.join("");
      const units = outline(`a.${type}`, text).flatMap((list) => list.units);
      return units.every(({ start, end }) => start >= 0 && start <= end && end <= text.length);
    },
  );
  fc.assert(holds, { seed: 3, numRuns: 1500 });
});
