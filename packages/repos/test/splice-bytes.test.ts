import fc from "fast-check";
import { expect, test } from "vitest";
import { spliceBytes } from "../src/splice-bytes.ts";

const raw = (text: string) => Buffer.from(text, "latin1");
const options = { seed: 20_251, numRuns: 500 };

test.each([
  ["a Latin-1 comment on another line", "-- caf\xE9\na\n", "-- caf\uFFFD\na\nb\n", "-- caf\xE9\na\nb\n"],
  ["a Latin-1 comment on the edited line", "a -- caf\xE9\n", "a, -- caf\uFFFD\nb\n", "a, -- caf\xE9\nb\n"],
  ["a Latin-1 comment that is copied", "a -- \xE9\n", "a -- \uFFFD\nb -- \uFFFD\n", "a -- \xE9\nb -- \xE9\n"],
  ["a Latin-1 line that moves", "a\nb\n\xE9\n", "\uFFFD\na\nb\n", "\xE9\na\nb\n"],
  ["a byte order mark and CRLF", "\xEF\xBB\xBFa\r\n", "\uFEFFa,\r\nb\r\n", "\xEF\xBB\xBFa,\r\nb\r\n"],
  ["no final newline", "a", "a,\n$& $1", "a,\n$& $1"],
])("keeps %s", (_, before, edited, after) => {
  expect(spliceBytes(raw(before), edited)).toEqual(raw(after));
});

const anyBytes = fc
  .array(fc.oneof(fc.constantFrom(10, 13, 97), fc.integer({ min: 0, max: 255 })), { size: "medium" })
  .map((bytes) => Buffer.from(bytes));
const anyText = fc.string({
  unit: fc.oneof(fc.constantFrom("\n", "\r\n", "é", "a"), fc.string({ unit: "grapheme" })),
});

test("an edit that changes nothing gives back any bytes", () => {
  fc.assert(
    fc.property(anyBytes, (bytes) => spliceBytes(bytes, bytes.toString()).equals(bytes)),
    options,
  );
});

test("the result always reads as the edited text", () => {
  fc.assert(
    fc.property(anyBytes, anyText, fc.nat(), (bytes, added, place) => {
      const characters = [...bytes.toString()];
      const edited = characters.toSpliced(place % (characters.length + 1), 0, added).join("");
      expect(spliceBytes(bytes, edited).toString()).toBe(edited);
    }),
    options,
  );
});

test("a new line changes no other byte", () => {
  const lines = fc.array(anyBytes.map((bytes) => Buffer.concat([bytes, raw("\n")])));
  fc.assert(
    fc.property(lines, fc.nat(), (before, place) => {
      const after = Buffer.concat(before.toSpliced(place % (before.length + 1), 0, Buffer.from("größe,\n")));
      expect(spliceBytes(Buffer.concat(before), after.toString()).equals(after)).toBe(true);
    }),
    options,
  );
});
