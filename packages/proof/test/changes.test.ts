import { expect, test, vi } from "vitest";
import { proveChange } from "../src/index.ts";
import { added, type Case, check, writeFolder } from "./fixture.ts";

const table = (before: string, after: string) => ({
  before: { "t.csv": before.replaceAll("|", "\n") },
  after: { "t.csv": after.replaceAll("|", "\n") },
});
const unexpected = [{ expectedIn: () => false }];

test.each<Case>([
  {
    name: "passes when the field is the only difference, in any spelling and row order",
    ...table("id,n|1,5|2,6", "couponCode,id,n|,2,6|A,1,5"),
    claims: [{ field: "coupon_code" }],
    caveats: [],
    proof: {
      tables: [
        {
          table: "t",
          field: "coupon_code",
          expected: true,
          present: true,
          rows: 2,
          filled: 1,
          otherChanges: [],
        },
      ],
    },
  },
  {
    name: "accepts an alias",
    ...table("id|1", "id,receipt_coupon|1,A"),
    claims: [{ aliases: ["receiptCoupon"] }],
  },
  { name: "counts zero and false as values", ...added({ a: "id,coupon|1,0", b: "n,coupon|x,false" }) },
  {
    name: "fails when the field is missing",
    ...table("id|1", "id|1"),
    problems: ['missing: Table "t" has no column "coupon"'],
  },
  {
    name: "fails when the field is only NULL and ''",
    ...added({ t: 'id,coupon|1,|2,""' }),
    problems: ["empty: "],
  },
  {
    name: "fails when an expected table has no rows",
    ...added({ t: "id,coupon" }),
    problems: ["has no rows"],
  },
  {
    name: "fails when no table holds the field",
    ...table("id|1", "id|1"),
    claims: unexpected,
    problems: ["missing: No table"],
  },
  {
    name: "takes no old column of the same name for the field",
    ...table("coupon|A", "coupon|A"),
    claims: unexpected,
    problems: ["missing: No table"],
  },
  { name: "lets a column that was there be filled", ...table("id,coupon|1,|2,B", "id,coupon|1,A|2,B") },
  {
    name: "fails when its old values are overwritten",
    ...table("id,coupon|1,|2,B", "id,coupon|1,A|2,C"),
    problems: ['"B" is gone where "id"="2"'],
  },
  {
    name: "fails on a lost and an extra column",
    ...table("id,a|1,2", "id,b,coupon|1,2,A"),
    problems: ['"a" is gone', '"b" is new'],
  },
  {
    name: "says of an emptied JSON file that its rows are gone, not its columns",
    before: { "t.csv": "id\n1", "a.jsonl": '{"id":1,"b":2}\n' },
    after: { "t.csv": "id,coupon\n1,A", "a.jsonl": "" },
    problems: ['"a": Every row is gone', 'missing: Table "a"'],
  },
  {
    name: "fails on a lost and a new table",
    before: { "t.csv": "id\n1", "a.csv": "id\n1" },
    after: { "t.csv": "id,coupon\n1,A", "b.csv": "id\n1" },
    problems: ['"a": The table is gone', '"b": The table is new'],
  },
  {
    name: "fails on a lost row",
    ...table("id|1|2", "id,coupon|1,A"),
    problems: ['from 2 to 1; one lost row has "id"="2"'],
  },
  {
    name: "P18: names the key when a lookup repeats a row",
    ...table("id,shop_id|1,5|2,7|3,8", "id,shop_id,coupon|1,5,A|2,7,B|2,7,C|3,8,D"),
    problems: [
      'from 3 to 4; one extra row has "id"="2", "shop_id"="7", and the key "id"="2" now appears 2 times',
    ],
  },
  {
    name: "P26: reports one change among reordered rows with repeated and NULL keys",
    ...table("id,n,note|1,1,x|1,2,|,3,|,3,", 'id,n,note,coupon|,3,,A|1,2,"",A|,3,,A|1,1,x,A'),
    problems: ['Column "note" changed in 1 row: NULL became "" where "id"="1", "n"="2"'],
  },
  { name: "counts equal rows", ...table("n|1|1|2", "n,coupon|1,A|2,A|2,A"), problems: ['"1" became "2"'] },
  {
    name: "sees values that changed rows",
    ...table("a,n|x,1|y,2", "a,n,coupon|x,2,A|y,1,A"),
    problems: ['"n" changed in 2 rows'],
  },
  {
    name: "P3: fails when a UNION branch swaps the field with its neighbour",
    ...table("id,fare|1,10|2,20", "id,fare,tip|1,10,1|2,2,20"),
    claims: [{ field: "tip" }],
    problems: ['"fare" changed in 1 row: "20" became "2" where "id"="2"'],
  },
  {
    name: "leaves out columns that differ between two base runs",
    ...table("id,at,n|r1,10:00,5|r2,10:00,6", "id,at,n,coupon|r3,10:01,5,A|r4,10:01,6,B"),
    again: { "t.csv": "id,at,n\nr5,10:02,6\nr6,10:02,5" },
    caveats: ['differ there: "id", "at".'],
  },
  {
    name: "still sees a change beside such a column",
    ...table("id,at,n|1,10:00,5", "id,at,n,coupon|1,10:01,6,A"),
    again: { "t.csv": "id,at,n\n1,10:02,5" },
    problems: ['Column "n" changed'],
  },
  {
    name: "still sees that such a column was emptied",
    ...table("id,at|1,10:00", "id,at,coupon|1,,A"),
    again: { "t.csv": "id,at\n1,10:02" },
    problems: ['"10:00" became NULL'],
  },
  {
    name: "leaves out nothing when the base's row count is not steady",
    ...table("id,n|1,5", "id,n,coupon|1,6,A"),
    again: { "t.csv": "id,n\n1,5\n2,5" },
    problems: ['Column "n" changed'],
  },
  {
    name: "shows rows of the last table",
    ...added({ a: "n,order_id,coupon|5,1,A|5,2,", b: "order_id,coupon|1,A|2," }),
    order: ["b", "a"],
    proof: {
      sample: {
        table: "a",
        columns: ["order_id", "n", "coupon"],
        rows: [
          ["1", "5", "A"],
          ["2", "5", null],
        ],
      },
    },
  },
])("$name", check);

test.each([
  { name: "does not rerun the base when nothing else differs", after: "n,coupon\n1,A", calls: 0 },
  {
    name: "reruns the base once, and fails without crashing when it cannot",
    after: "n,coupon\n2,A",
    calls: 1,
  },
])("$name", async ({ after, calls }) => {
  const beforeAgain = vi.fn(() => Promise.reject(new Error("the probe failed")));
  const proof = await proveChange({
    before: await writeFolder({ "a.csv": "n\n1", "b.csv": "n\n1" }),
    after: await writeFolder({ "a.csv": after, "b.csv": after }),
    beforeAgain,
    claims: [
      { kind: "column-added", field: "coupon", expectedIn: ({ columns }) => !columns.includes("coupon") },
    ],
    examples: [],
  });
  expect(beforeAgain).toHaveBeenCalledTimes(calls);
  expect(proof.passed).toBe(calls === 0);
  expect(proof.tables.map((table) => table.expected)).toEqual([true, true]);
});
