import { diffArrays } from "diff";

const nonAscii = /[\u0080-\uFFFF]+/g;
const linesOf = (text: string) => text.split(/(?<=\n)/);
const decoded = (raw: string) => Buffer.from(raw, "latin1").toString();

/**
 * The bytes of an edited text. Whatever the edit left alone keeps its original bytes, so a Latin-1
 * comment survives, where decoding and encoding again would turn it into replacement characters.
 */
export function spliceBytes(original: Buffer, edited: string): Buffer {
  // Read as Latin-1, a string has one character for each byte.
  const rawLines = linesOf(original.toString("latin1"));
  const undecodable = (rawLines.join("").match(nonAscii) ?? []).filter((raw) =>
    decoded(raw).includes("\uFFFD"),
  );
  // For text that the edit has moved or copied.
  const rawOf = new Map(undecodable.map((raw) => [decoded(raw), raw]));
  let result = "";
  let removed: string[] = [];
  for (const { added, removed: isRemoved, value, count } of diffArrays(
    rawLines.map(decoded),
    linesOf(edited),
  )) {
    if (added) {
      result += value.join("").replaceAll(nonAscii, (run) => {
        const index = removed.findIndex((raw) => decoded(raw) === run);
        return (
          removed.splice(index, index < 0 ? 0 : 1)[0] ?? rawOf.get(run) ?? Buffer.from(run).toString("latin1")
        );
      });
      continue;
    }
    const raw = rawLines.splice(0, count).join("");
    removed = isRemoved ? (raw.match(nonAscii) ?? []) : [];
    if (!isRemoved) result += raw;
  }
  return Buffer.from(result, "latin1");
}
