import { expect, it } from "vitest";
import { unusedWords } from "../src/unused-words.ts";

it.each(["", "Please , , thanks!", ", from the Acme billing export,", "; optional"])(
  "finds nothing to report in %j",
  (remainder) => {
    expect(unusedWords(remainder)).toEqual([]);
  },
);

it("quotes each clause that nothing acted on", () => {
  expect(unusedWords(", in dollars. Thanks; , indexed")).toEqual([
    expect.stringContaining('"in dollars", "indexed"'),
  ]);
});
