import { expect, test } from "vitest";
import { parseExample } from "../src/parse-example.ts";
import { added, type Case, check } from "./fixture.ts";

test.each([
  ["email=Ann@Shop.io -> shop.io", "email", "Ann@Shop.io", "shop.io"],
  ["  id = 7=>A ", "id", "7", "A"],
  ["id==7 → NULL", "id", "7", null],
  ["id=null -> 'null'", "id", null, "null"],
  ["id= ->", "id", "", ""],
  ["id=-1->-2", "id", "-1", "-2"],
  ['"Order Id"="a -> b" -> ""', "Order Id", "a -> b", ""],
  ["name='O''Neil' -> “ x ”", "name", "O'Neil", " x "],
  ["name=O'Neil -> it's", "name", "O'Neil", "it's"],
  ["url=/a?b=c->d -> 'x=y'", "url", "/a?b=c->d", "x=y"],
  ['"id=1 -> A"', "id", "1", "A"],
])("reads %s", (text, column, value, expected) => {
  expect(parseExample(text)).toStrictEqual({ text, column, value, expected });
});

test("takes a name after the arrow for a field, unless it is known not to be one", () => {
  expect(parseExample("id=1 -> tip = 2")).toMatchObject({ field: "tip", expected: "2" });
  expect(parseExample("id=1 -> a=b", ["tip"])).toMatchObject({ expected: "a=b" });
});

test.each(["", "id=1", "id -> 1", "=1 -> 2", "id => 1", "id -> tip=1"])(
  "shows the form when given %j",
  (text) => {
    expect(() => parseExample(text)).toThrow("COLUMN=VALUE -> EXPECTED");
  },
);

const orders = added({ a: "order_id,coupon|1,A|2,|3,x=y", b: "orderId,coupon|1,A" });
const twoFields = {
  before: { "t.csv": "id\n1" },
  after: { "t.csv": "id,tip,toll\n1,2.50,3" },
  claims: [{ field: "tip" }, { field: "toll" }],
};

test.each<Case>([
  {
    name: "counts a row once, however many tables it is in",
    ...orders,
    examples: ["order_id=1 -> A"],
    proof: { examples: [{ text: "order_id=1 -> A", rows: 1, held: true, found: ["A"] }] },
  },
  {
    name: "holds for NULL, and for a value with an equals sign",
    ...orders,
    examples: ["order_id=2 -> null", "order_id=3 -> x=y"],
  },
  {
    name: "fails in each table where it does not hold",
    ...orders,
    examples: ["order_id=1 -> a"],
    problems: ['of "a" is "A", not "a"', 'of "b" is "A", not "a"'],
  },
  {
    name: "fails when it picks no row",
    ...orders,
    examples: ["order_id=9 -> A"],
    problems: ["picks no row"],
  },
  {
    name: "fails when no table has its column",
    ...orders,
    examples: ["email=x -> A"],
    problems: ['no table has both "email"'],
  },
  { name: "checks the field that it names", ...twoFields, examples: ["id=1 -> tip=2.5", "id=1 -> TOLL=3"] },
  { name: "finds which of several fields has the value", ...twoFields, examples: ["id=1 -> 3"] },
  {
    name: "fails when none of several has it",
    ...twoFields,
    examples: ["id=1 -> 4"],
    problems: ['none of "tip", "toll"'],
  },
])("$name", check);
