import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** A template folder's files as they would lie in `target`, with each `%variable%` filled. */
export function render(
  template: string,
  target: string,
  variables: Record<string, string>,
): Record<string, string> {
  // One pass, so that a % in a user's text stays text.
  const fill = (text: string) => text.replaceAll(/%(\w+)%/g, (whole, key: string) => variables[key] ?? whole);
  const names = readdirSync(template, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".tmpl"),
  );
  return Object.fromEntries(
    names.map((name) => {
      const text = fill(readFileSync(join(template, name), "utf8"));
      // As package managers write it, so that the first install changes no line.
      const tidy = name === "package.json.tmpl" ? `${JSON.stringify(JSON.parse(text), null, 2)}\n` : text;
      return [join(target, fill(name).replace(/\.tmpl$/, "")), tidy];
    }),
  );
}

/** A top-level property's value, from its colon on, quoted and wrapped as the formatter would. */
export function propertyValue(key: string, text: string): string {
  const quote = text.split('"').length > text.split("'").length ? "'" : '"';
  const literal = `${quote}${text.replaceAll(/[\\"']/g, (sign) => (sign === "\\" || sign === quote ? `\\${sign}` : sign))}${quote}`;
  return `  ${key}: ${literal},`.length > 110 ? `\n    ${literal}` : ` ${literal}`;
}

/** `house-rules` as `House rules`. */
export const sentenceOf = (name: string): string =>
  name.replaceAll(/[-:]/g, " ").replace(/^./, (first) => first.toUpperCase());
