import { parseNested, printJson } from "../json.ts";
import type { Cell } from "../types.ts";

// Without a type, words and digits stand as they are: leading zeros are more likely a postcode's than padding.
const PLAIN = /^(?:\d+$|(?!true$|false$)[a-z])/i;
const DECIMAL = /^([+-]?)(\d*)(?:\.(\d*))?(?:e([+-]?\d{1,4}))?$/i;
const INSTANT =
  /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?(?:\.(\d+))? ?(?:Z|UTC|([+-]\d\d):?(\d\d)?(?: [A-Z]{3,5})?)?)?$/i;

/**
 * One spelling for values that stages represent differently: true and 1, 1.50 and 1.5, an instant in
 * two zones. A string has no other representation: "007" is not "7".
 */
export function canonical(cell: Cell, type?: string): Cell {
  if (cell === null || type === "string") return cell;
  if (type === undefined && PLAIN.test(cell)) return cell;
  if (type === "bytes") return canonicalBytes(cell);
  if (type === "boolean" ? /^(t|true|y|yes)$/i.test(cell) : /^true$/i.test(cell)) return "1";
  if (type === "boolean" ? /^(f|false|n|no)$/i.test(cell) : /^false$/i.test(cell)) return "0";
  if (type === "timestamp" && /^\d{9,19}(\.\d+)?$/.test(cell)) return fromEpoch(cell);
  // A double has many spellings: printf writes 0.1 as 0.10000000000000001.
  if (type === "float" && parseDecimal(cell)) return canonicalDecimal(String(Number(cell))) ?? cell;
  const nested = parseNested(cell);
  if (nested !== undefined) return printJson(nested, (digits) => canonicalDecimal(digits) ?? digits);
  return canonicalDecimal(cell) ?? canonicalInstant(cell) ?? cell;
}

/** A decimal number as `digits` times ten to the `exponent`, with no zeros at either end. */
export function parseDecimal(text: string): { digits: string; exponent: number } | undefined {
  const [, sign, whole = "", fraction = "", power = "0"] = DECIMAL.exec(text) ?? [];
  if (!whole && !fraction) return undefined;
  const padded = (whole + fraction).replace(/^0+/, "");
  const digits = padded.replace(/0+$/, "");
  if (!digits) return { digits: "0", exponent: 0 };
  const exponent = Number(power) - fraction.length + padded.length - digits.length;
  return { digits: sign === "-" ? `-${digits}` : digits, exponent };
}

function canonicalDecimal(text: string): string | undefined {
  const decimal = parseDecimal(text);
  if (!decimal) return undefined;
  const { digits, exponent } = decimal;
  return exponent < 0 ? `${digits}e${exponent}` : digits + "0".repeat(exponent);
}

/** A time without a zone is taken as UTC. The fraction stays text, as a Date would drop microseconds. */
function canonicalInstant(text: string): string | undefined {
  const [, date, time = "00:00", seconds = ":00", fraction = "", hours = "+00", minutes = "00"] =
    INSTANT.exec(text) ?? [];
  const ms = date ? Date.parse(`${date}T${time}${seconds}${hours}:${minutes}`) : Number.NaN;
  return Number.isNaN(ms) ? undefined : spellInstant(String(ms / 1000), fraction);
}

/** The length tells seconds from milli-, micro- and nanoseconds. */
function fromEpoch(text: string): string {
  const [whole = "", fraction = ""] = text.split(".");
  const cut = whole.length - 3 * Math.max(0, Math.ceil((whole.length - 11) / 3));
  return spellInstant(whole.slice(0, cut), whole.slice(cut) + fraction);
}

const spellInstant = (seconds: string, fraction: string) => `@${seconds}.${fraction.replace(/0+$/, "")}`;

/** JSON carries bytes as base64. */
function canonicalBytes(text: string): string {
  if (text.startsWith("\\x")) return text.toLowerCase();
  const bytes = Buffer.from(text, "base64");
  return `\\x${(bytes.toString("base64") === text ? bytes : Buffer.from(text)).toString("hex")}`;
}

/** `blursNull` is for values of which one was read from a CSV file. */
export function sameValue(a: Cell, b: Cell, type?: string, blursNull = false): boolean {
  return a === b || (blursNull && !a && !b) || canonical(a, type) === canonical(b, type);
}
