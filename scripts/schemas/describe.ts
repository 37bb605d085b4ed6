import type { Json } from "./input-schema.ts";

/** Calls `visit` on each key's schema, with a path such as `repos.*.base`. A list and its items have one path. */
export function forEachKey(schema: unknown, visit: (path: string, schema: Json) => void, path = ""): void {
  if (typeof schema !== "object" || schema === null) return;
  const { properties = {}, additionalProperties, items, anyOf = [], allOf = [] } = schema as Json;
  for (const [key, child] of Object.entries(properties)) {
    visit(`${path}${key}`, child as Json);
    forEachKey(child, visit, `${path}${key}.`);
  }
  forEachKey(additionalProperties, visit, `${path}*.`);
  for (const form of [items, ...anyOf, ...allOf]) forEachKey(form, visit, path);
}

/** Gives each key the description of its path, or else of the longest end of it, such as `.entities`. */
export function describe(schema: Json, descriptions: Record<string, string>): Json {
  const copy = JSON.parse(JSON.stringify(schema));
  const ends = Object.keys(descriptions)
    .filter((key) => key.startsWith("."))
    .sort((a, b) => b.length - a.length);
  forEachKey(copy, (path, key) => {
    key.description = descriptions[path] ?? descriptions[ends.find((end) => `.${path}`.endsWith(end)) ?? ""];
  });
  return copy;
}
