import { expect, test } from "vitest";
import { oversightIn } from "../src/engines/model/oversight.ts";

test.each([
  ["grams / boxes", "grams for each box", "boxes may be 0"],
  ["grams // (boxes)", "grams for each box", "boxes may be 0"],
  ["grams > 0 ? grams % boxes : 0", "what is left over", "boxes may be 0"],
  ["boxes == 0 ? null : grams / boxes", "grams for each box, or null with none", undefined],
  ["grams / nullif(boxes, 0)", "grams for each box, or null with none", undefined],
  ["grams / (boxes + 1)", "grams for each box, with a spare", undefined],
  ["grams / 1000", "in kilograms", undefined],
  ['"a/boxes"', "a path", undefined],
  ['boxes == 1 ? "one" : "many"', "one, many, and otherwise null", "gives null"],
  ['boxes == 1 ? "one" : "none"', "one, and otherwise null", "gives null"],
  ['"one" if boxes == 1 else None', "one, and otherwise null", undefined],
  ["case when boxes = 1 then 'one' end", "one, and otherwise null", undefined],
  ["case when boxes = 1 then 'one' else 'many' end", "one, many, and otherwise null", "gives null"],
])("%s, for %s", (expression, rule, oversight) => {
  expect(oversightIn(expression, rule, ["grams", "boxes"])).toEqual(
    oversight && expect.stringContaining(oversight),
  );
});
