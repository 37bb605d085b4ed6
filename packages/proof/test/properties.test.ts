import fc from "fast-check";
import { expect, test } from "vitest";
import { parseExample } from "../src/index.ts";
import { type Files, prove } from "./fixture.ts";

type Cell = string | null;
const settings = { seed: 20_240_229, numRuns: 100 };

const cell = fc.oneof(
  fc.constantFrom(
    null,
    "",
    "0",
    "1",
    "1.0",
    " ",
    '"',
    "a,b",
    "a\r\nb",
    "null",
    "9007199254740992",
    "9007199254740993",
  ),
  fc.string({ unit: "grapheme", maxLength: 4 }),
);
const rows = fc.array(fc.tuple(cell, cell, cell), { minLength: 1, maxLength: 12 });
const withShuffle = rows.chain((all) =>
  fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
);

const quote = (mark: string, text: string) => mark + text.replaceAll(mark, mark + mark) + mark;
const format = fc.constantFrom<(columns: string[], rows: Cell[][]) => Files>(
  (columns, rows) => ({
    "t.csv": [columns, ...rows]
      .map((row) => row.map((value) => (value === null ? "" : quote('"', value))).join())
      .join("\n"),
  }),
  (columns, rows) => ({
    "t.jsonl": rows
      .map((row) => JSON.stringify(Object.fromEntries(columns.map((name, index) => [name, row[index]]))))
      .join("\n"),
  }),
  (columns, rows) => {
    const values = rows.map(
      (row) => `(${row.map((value) => (value === null ? "NULL" : quote("'", value)))})`,
    );
    return { "t.db": { sqlite: `CREATE TABLE t (${columns}); INSERT INTO t VALUES ${values}` } };
  },
);
const COLUMNS = ["id", "a", "b"];
const withCoupon = (all: Cell[][]) =>
  [[...COLUMNS, "coupon"], all.map((row) => [...row, "A"])] as [string[], Cell[][]];

test("adding a column and shuffling the rows passes", () =>
  fc.assert(
    fc.asyncProperty(format, withShuffle, async (write, [before, after]) => {
      const proof = await prove({ before: write(COLUMNS, before), after: write(...withCoupon(after)) });
      expect(proof.problems).toEqual([]);
    }),
    settings,
  ));

test("one changed value is one change, in its column", () =>
  fc.assert(
    fc.asyncProperty(format, withShuffle, fc.nat(2), cell, async (write, [before, after], column, value) => {
      fc.pre(after[0]?.[column] !== value);
      const changed = after.map((row: Cell[], index) => (index === 0 ? row.with(column, value) : row));
      const proof = await prove({ before: write(COLUMNS, before), after: write(...withCoupon(changed)) });
      expect(proof.tables[0]?.otherChanges).toEqual([
        expect.stringContaining(`"${COLUMNS[column]}" changed in 1 row`),
      ]);
    }),
    settings,
  ));

test("a big integer agrees with its source only when every digit does", () =>
  fc.assert(
    fc.asyncProperty(
      fc.bigInt({ min: 2n ** 53n, max: 2n ** 64n }),
      fc.constantFrom(0n, 1n),
      async (value, drift) => {
        const proof = await prove({
          before: { "t.csv": "id\n1" },
          after: { "t.csv": `id,coupon\n1,${value + drift}.00` },
          samples: { "s.jsonl": `{"id":1,"promo":${value}}` },
        });
        expect(proof.passed).toBe(drift === 0n);
      },
    ),
    settings,
  ));

test("any text survives in a quoted example", () => {
  const text = fc.string({ unit: fc.constantFrom("a", " ", "=", "->", "→", "'", '"', "null") });
  fc.assert(
    fc.property(text, text, fc.constantFrom("'", '"'), (value, expected, mark) => {
      const example = parseExample(`id=${quote(mark, value)} -> ${quote(mark, expected)}`);
      expect(example).toMatchObject({ column: "id", value, expected });
    }),
    settings,
  );
});
