import { fold } from "./names.ts";

/** In the rows where `column` holds `value`, the field must hold `expected`. */
export interface Example {
  text: string;
  column: string;
  value: string | null;
  expected: string | null;
  /** Which field is meant, when a change adds several. */
  field?: string;
}

const QUOTED = `"(?:[^"]|"")*"|'(?:[^']|'')*'|“[^”]*”|‘[^’]*’`;
const ARROW = "(?:-{1,2}>|=>|→)";
const PICK = String.raw`^(${QUOTED}|(?:(?!${ARROW})[^=])+?)\s*=(?!>)=?\s*`;
// A quoted value may hold an arrow. In a bare one, an arrow between spaces wins over one without.
const FORMS = [
  String.raw`${PICK}(${QUOTED})\s*${ARROW}(.*)$`,
  String.raw`${PICK}(.*?)\s${ARROW}(\s.*|)$`,
  `${PICK}(.*?)${ARROW}(.*)$`,
].map((form) => new RegExp(form, "su"));
const WHOLLY_QUOTED = new RegExp(`^(?:${QUOTED})$`, "u");

/**
 * Reads `COLUMN=VALUE -> EXPECTED` or `COLUMN=VALUE -> field=EXPECTED`.
 * Given `fields`, `a=b` after the arrow is plain text unless `a` is one of them.
 */
export function parseExample(text: string, fields?: string[]): Example {
  const [, column, value, result] = FORMS.map((form) => form.exec(unquote(text))).find(Boolean) ?? [];
  if (column === undefined || value === undefined || result === undefined || !unquote(column)) {
    throw new Error(
      `Cannot read the example ${JSON.stringify(text)}. Write it as COLUMN=VALUE -> EXPECTED, such as "email=Ann@Shop.io -> shop.io".`,
    );
  }
  const picked = { text, column: unquote(column), value: readValue(value) };
  const [, field, rest] = /^\s*([\p{L}_][\p{L}\p{N}_-]*)\s*=(.*)$/su.exec(result) ?? [];
  if (field && rest !== undefined && (fields?.some((name) => fold(name) === fold(field)) ?? true)) {
    return { ...picked, expected: readValue(rest), field };
  }
  return { ...picked, expected: readValue(result) };
}

const readValue = (text: string) => (/^\s*null\s*$/i.test(text) ? null : unquote(text));

function unquote(text: string): string {
  const trimmed = text.trim();
  if (!WHOLLY_QUOTED.test(trimmed)) return trimmed;
  const mark = trimmed.charAt(0);
  return trimmed.slice(1, -1).replaceAll(mark + mark, mark);
}
