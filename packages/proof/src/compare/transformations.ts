import type { Cell } from "../types.ts";
import { canonical, parseDecimal, sameValue } from "./canonical.ts";

/** Names the tidying that turns one value into the other, if that is all that happened. */
export function normalisation(from: Cell, to: Cell, type?: string): string | undefined {
  if (from === null) return undefined;
  // How database exports write NULL in delimited text.
  if (to === null && (from === "\\N" || from === "NULL")) return `${from} is read as NULL`;
  if (to === null) return from.trim() === "" ? "empty text becomes NULL" : undefined;
  if (sameValue(from.trim(), to, type)) return "spaces are trimmed";
  const isRecased = [from, from.trim()].some(
    (text) => text.toUpperCase() === to.toUpperCase() || text.toLowerCase() === to.toLowerCase(),
  );
  return isRecased ? "letter case changes" : undefined;
}

/**
 * Every description that fits a change from one value to another. Two columns are transformed in the
 * same way when they share one.
 */
export function transformations(from: Cell, to: Cell): string[] {
  if (to === null) return [];
  if (!from) return ["a default fills the gaps"];
  const found = [`${JSON.stringify(from)} becomes ${JSON.stringify(to)}`];
  const [a, b] = [parseDecimal(from), parseDecimal(to)];
  if (a && b) {
    const shift = b.exponent - a.exponent;
    if (a.digits === b.digits) found.push(shift ? `it is scaled by 1e${shift}` : "it is read as a number");
    // A double is enough to recognise a rate or a rounding. It never declares two values equal.
    const [x, y] = [Number(from), Number(to)];
    const ratio = (y / x).toPrecision(3);
    if (x !== 0 && y !== 0 && ratio !== "1.00") found.push(`it is multiplied by about ${ratio}`);
    for (let places = 0; places < -a.exponent && places <= 6; places++) {
      if (-b.exponent <= places && Math.abs(x - y) < 10 ** -places)
        found.push(`it is rounded to ${places} places`);
    }
    return found;
  }
  if (to.includes(from)) found.push(`it is wrapped as ${JSON.stringify(to.replace(from, "…"))}`);
  if (to && from.startsWith(to)) found.push(`it is cut to ${to.length} characters`);
  if (/^[\da-f]{32,}$/i.test(to)) found.push(`it is hashed to ${to.length} digits`);
  if (/\*{3}/.test(to)) found.push("it is masked");
  if (canonical(from, "timestamp") === canonical(to, "timestamp")) found.push("it is read as a time");
  if (/^\d{4}-/.test(from) && from.replace("T", " ").slice(0, 19) === to.replace("T", " ").slice(0, 19)) {
    found.push("the zone or the fraction of a second is dropped");
  }
  return found;
}
