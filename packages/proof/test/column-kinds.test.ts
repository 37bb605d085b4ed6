import { describe, test } from "vitest";
import { type Case, changed, check, ofRides } from "./fixture.ts";

const readers =
  (table: string, ...columns: string[]) =>
  ({ name }) =>
    name === table ? columns : [];

describe("column-renamed", () => {
  const claims = [ofRides({ kind: "column-renamed", field: "fare", to: "price" })];
  const rides: [string, string] = ["id,fare|1,10|2,", "price,id|,2|10,1"];
  test.each<Case>([
    {
      name: "passes under a prefix too, and with another entity's column left alone",
      ...changed({ rides, tips: ["id,rideFare|1,10", "id,ridePrice|1,10"], fees: "id,fare|1,3" }),
      ties: { "rides > tips": "join" },
      examples: ["id=1 -> 10"],
      seen: ["rides: renamed to price", "tips: renamed to ridePrice"],
    },
    {
      name: "P20: fails when the column was dropped and added",
      ...changed({ rides: ["id,fare|1,10|2,20", "id,price|1,|2,"] }),
      upgrade: true,
      problems: ['Column "price" changed in 2 rows: "10" became NULL where "id"="1"'],
    },
    {
      name: "fails when values change rows",
      ...changed({ rides: ["id,fare|1,10|2,20", "id,price|1,20|2,10"] }),
      problems: ['"price" changed in 2 rows'],
    },
    {
      name: "fails when a stage keeps the old name",
      ...changed({ rides, fct_rides: "id,fare|1,10" }),
      problems: ['left: Table "fct_rides" still has the column "fare"'],
    },
    {
      name: "fails when another entity's column is renamed too",
      ...changed({ rides, fees: ["id,fare|1,3", "id,price|1,3"] }),
      ties: { "rides > fees": "join" },
      problems: ['"fare" is gone', '"price" is new'],
    },
    {
      name: "fails when nothing was compared",
      ...changed({ rides: ["id,fare", "id,price"] }),
      problems: ["No table with rows"],
    },
    {
      name: "follows a key inside JSON",
      before: { "rides.jsonl": '{"id":1,"o":{"fare":5,"n":1}}' },
      after: { "rides.jsonl": '{"id":1,"o":{"price":5,"n":1}}' },
    },
  ])("$name", (row) => check({ claims, ...row }));
});

describe("column-removed", () => {
  const claims = [ofRides({ kind: "column-removed", field: "fare", readers: readers("ledger", "amount") })];
  const rides: [string, string] = ["id,fare|1,10", "id|1"];
  test.each<Case>([
    {
      name: "lets a named copy go too",
      ...changed({ rides, ledger: ["id,amount|1,10", "id|1"] }),
      seen: ["rides: fare removed", "ledger: amount removed"],
    },
    {
      name: "need not be seen once the part that shows it is merged",
      ...changed({ rides: "id|1" }),
      claims: [ofRides({ kind: "column-removed", field: "fare", isPartlyMerged: true })],
      seen: [],
    },
    {
      name: "fails when a stage keeps it",
      ...changed({ raw_rides: "id,fare|1,10", rides }),
      problems: ['left: Table "raw_rides"'],
    },
    {
      name: "fails when another entity loses its own",
      ...changed({ rides, fees: rides }),
      problems: ['"fees": Column "fare" is gone'],
    },
    {
      name: "fails when its neighbour moves into its place",
      ...changed({ rides: ["id,fare,tip|1,10,2", "id,tip|1,10"] }),
      problems: ['"tip" changed'],
    },
    {
      name: "fails when it was never there",
      ...changed({ rides: "id|1" }),
      problems: ["No table with rows lost"],
    },
    {
      name: "follows a key inside JSON",
      before: { "rides.jsonl": '{"o":{"fare":5,"n":1}}' },
      after: { "rides.jsonl": '{"o":{"n":1}}' },
    },
  ])("$name", (row) => check({ claims, ...row }));
});

describe("column-retyped", () => {
  const retyped = (type: string, from: string, to: string, zone?: string) => ({
    ...changed({ rides: [`id,v|1,${from}`, `id,v|1,${to}`] }),
    claims: [ofRides({ kind: "column-retyped", field: "v", type, zone })],
  });
  const declared = (format: string, type: string, from: string, to: string) => {
    const files = (as: string) => ({
      "w.db": { [format]: `CREATE TABLE rides (v ${as}); INSERT INTO rides VALUES (12)` } as {
        sqlite: string;
      },
    });
    return { ...retyped(type, "", ""), before: files(from), after: files(to) };
  };
  test.each<Case>([
    { name: "takes 12.750 for 12.75", ...retyped("decimal", "12.75", "12.750"), examples: ["id=1 -> 12.75"] },
    { name: "takes 7 for the text 007", ...retyped("integer", "007", "7") },
    { name: "takes a double's long spelling", ...retyped("float", "0.1", "0.10000000000000001") },
    {
      name: "P25: fails when 12.75 becomes 13",
      ...retyped("decimal", "12.75", "13"),
      problems: ['"12.75" became "13"'],
    },
    {
      name: "P10: fails when a double drops a digit",
      ...retyped("float", "9007199254740993", "9007199254740992.0"),
      problems: ["changed"],
    },
    {
      name: "P10: fails when text has lost a digit",
      ...retyped("string", "9007199254740993", "9007199254740992"),
      problems: ["changed"],
    },
    {
      name: "P11: takes a time without a zone as UTC",
      ...retyped("timestamp", "2025-07-01 12:00", "2025-07-01T21:00:00+09:00"),
    },
    {
      name: "P11: fails when the instant shifts",
      ...retyped("timestamp", "2025-07-01 12:00", "2025-07-01 03:00:00+00"),
      problems: ["changed"],
    },
    {
      name: "P11: reads old times in the zone that is given",
      ...retyped("timestamp", "2025-07-01 12:00", "2025-07-01 03:00:00+00", "Asia/Tokyo"),
    },
    {
      name: "says so when a zone is unknown",
      ...retyped("timestamp", "1", "1", "Mars"),
      problems: ['"Mars" is no time zone'],
    },
    {
      name: "sees the declared type change",
      ...declared("duckdb", "bigint", "INTEGER", "BIGINT"),
      seen: ["rides: INTEGER to BIGINT"],
    },
    {
      name: "fails when the declared type stays",
      ...declared("duckdb", "bigint", "INTEGER", "INTEGER"),
      problems: ["is still INTEGER"],
    },
    { name: "knows that SQLite has one integer", ...declared("sqlite", "bigint", "INTEGER", "INTEGER") },
    {
      name: "fails when SQLite's affinity stays",
      ...declared("sqlite", "string", "INTEGER", "INTEGER"),
      problems: ["which is no string"],
    },
    {
      name: "lets a total take on the type, and not another value",
      ...retyped("float", "", ""),
      ...changed({ rides: ["id,v|1,5", "id,v|1,5.0"], daily: ["sum,half|5,2", "sum,half|5.0,2.5"] }),
      ties: { "rides > daily": "totals" },
      problems: ['"half" changed'],
    },
  ])("$name", check);
});

describe("column-masked", () => {
  const masking = (method?: "hash") => [
    ofRides({
      kind: "column-masked",
      field: "email",
      method,
      owns: ({ name }) => name === "raw",
      readers: readers("mail", "domain"),
    }),
  ];
  const raw = "id,email|1,ann@shop.io|2,|3,bo@mail.org|4,ann@shop.io";
  const masked = (...values: string[]): [string, string] => [
    raw,
    `id,email|${values.map((value, index) => `${index + 1},${value}`).join("|")}`,
  ];
  const rides = masked("***", "", "***", "***");
  const ties = { "rides > mail": "rows" } as const;
  test.each<Case>([
    {
      name: "passes with the raw table out of scope, and lets a named reader change",
      ...changed({ raw, rides, mail: ["id,domain|1,shop.io", "id,domain|1,***"] }),
      examples: ["id=1 -> ***"],
      seen: ["rides: masked", "mail: masked"],
    },
    {
      name: "fails when nothing is masked",
      ...changed({ rides: raw }),
      problems: ['left: Column "email" of "rides" still holds a raw value of "email" in 3 rows'],
    },
    {
      name: "takes no raw value for a placeholder",
      ...changed({ rides: masked("bo@mail.org", "", "bo@mail.org", "bo@mail.org") }),
      problems: ["still holds a raw value"],
    },
    {
      name: "fails when NULL is masked",
      ...changed({ rides: masked("*", "*", "*", "*") }),
      problems: ['NULL became "*"'],
    },
    {
      name: "fails when the column goes",
      ...changed({ rides: [raw, "id|1|2|3|4"] }),
      problems: ['"email" is gone'],
    },
    {
      name: "fails when a table out of scope is masked",
      ...changed({ raw: rides, rides }),
      problems: ['Table "raw": Column "email" changed'],
    },
    {
      name: "P22: fails on a copy under another name",
      ...changed({ rides, mail: "id,contact|1,ann@shop.io" }),
      problems: ['"contact" of "mail"'],
    },
    {
      name: "P22: fails on a value inside a longer text",
      ...changed({ rides, mail: "id,line|1,To: <BO@MAIL.ORG>|2,x" }),
      problems: ['"line" of "mail"'],
    },
    {
      name: "P22: fails when an upgrade leaves old rows raw",
      ...changed({ rides: masked("ann@shop.io", "", "***", "***") }),
      upgrade: true,
      problems: ["in 1 row"],
    },
    {
      name: "P22: follows short values row by row",
      ...changed({
        rides: ["ride_id,email|1,DE|2,FR", "ride_id,email|1,*|2,*"],
        mail: "ride_id,label,word|1,from DE,DEAL|2,from FR,FREE",
      }),
      problems: ['"label" of "mail"'],
    },
    {
      name: "does not take another small number for a raw one",
      ...changed({
        rides: ["ride_id,email|1,0|2,2", "ride_id,email|1,0|2,0"],
        mail: "ride_id,items|1,2|2,2",
      }),
    },
    {
      name: "fails when the sample has no value",
      ...changed({ rides: "id,email|1," }),
      problems: ["has no value"],
    },
    {
      name: "passes a hash",
      ...changed({ rides: masked("a1", "", "b2", "a1") }),
      claims: masking("hash"),
      seen: ["rides: hashed"],
    },
    {
      name: "fails a hash that merges values",
      ...changed({ rides }),
      claims: masking("hash"),
      problems: ["had 2 distinct values"],
    },
    {
      name: "fails a hash that splits values",
      ...changed({ rides: masked("a1", "", "b2", "b2") }),
      claims: masking("hash"),
      problems: ["different hashes"],
    },
    {
      name: "fails a hash that differs between tables",
      ...changed({ rides: masked("a1", "", "b2", "a1"), fct_rides: masked("c3", "", "d4", "c3") }),
      claims: masking("hash"),
      problems: ['"fct_rides" gives equal values different hashes'],
    },
  ])("$name", (row) => check({ claims: masking(), ties, ...row }));
});

describe("column-changed and nulls-filled", () => {
  const claim = (kind: "column-changed" | "nulls-filled") => [
    ofRides({
      kind,
      field: "coupon",
      inherits: ({ name }) => name === "daily",
      readers: readers("rides", "has_coupon"),
    }),
  ];
  test.each<Case>([
    {
      name: "lets the column and its readers change",
      ...changed({ rides: ["id,coupon,has_coupon|1,A,1|2,,0", "id,coupon,has_coupon|1,,0|2,B,1"] }),
      examples: ["id=2 -> B"],
    },
    {
      name: "fails when another column changes",
      ...changed({ rides: ["id,coupon,n|1,A,1", "id,coupon,n|1,B,2"] }),
      problems: ['"n" changed'],
    },
    {
      name: "fails when an upgrade empties it",
      ...changed({ rides: ["id,coupon|1,A", "id,coupon|1,"] }),
      upgrade: true,
      problems: ["empty: "],
    },
    {
      name: "fails when it ends up empty",
      ...changed({ rides: ["id,coupon|1,A", "id,coupon|1,"] }),
      problems: ["empty: "],
    },
    {
      name: "fails when it is not its new source's",
      ...changed({ rides: "id,coupon|1,A|2,B" }),
      samples: { "s.csv": "id,promo\n1,C\n2,D" },
      problems: ["source: "],
    },
    {
      name: "lets NULLs be filled, and totals be grouped anew",
      ...changed({
        rides: ["id,coupon|1,A|2,", "id,coupon|1,A|2,A"],
        daily: ["coupon,n|A,1|,1", "coupon,n|A,2"],
      }),
      ties: { "rides > daily": "totals" },
      claims: claim("nulls-filled"),
      proof: { doubts: [] },
    },
    {
      name: "P26: does not take empty text for a NULL to fill",
      ...changed({ rides: ['id,coupon|1,""|2,', "id,coupon|1,A|2,A"] }),
      claims: claim("nulls-filled"),
      problems: ['"" is gone where "id"="1"'],
    },
    {
      name: "is in doubt when no NULL was filled",
      ...changed({ rides: "id,coupon|1,A|2," }),
      claims: claim("nulls-filled"),
      proof: { doubts: ['No NULL of "coupon" was filled in the probe\'s output.'] },
    },
  ])("$name", (row) => check({ claims: claim("column-changed"), ...row }));
});
