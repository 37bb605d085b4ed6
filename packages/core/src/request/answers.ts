import type { Workflow } from "../workflow.ts";
import { canonicalValue } from "./pattern.ts";
import type { Item } from "./read-request.ts";

/** The name under which an item's input is asked for and set. With several fields it is `FIELD.INPUT`. */
export function answerName(input: string, item: Item, items: readonly Item[]): string {
  const several = items.some((other) => other.field !== item.field);
  return several && input !== "entity" && input !== "field" ? `${item.field}.${input}` : input;
}

/** Lays `--set` answers over what the request said. */
export function applyAnswers(read: readonly Item[], answers: Item, workflow: Workflow): Item[] {
  let items = read.map((item) => ({ ...item }));
  for (const input of ["entity", "field"]) {
    const names = answers[input]?.split(",").map((name) => name.trim());
    if (names) items = items.flatMap((item) => names.map((name) => ({ ...item, [input]: name })));
  }
  for (const [name, text] of Object.entries(answers)) {
    const [input = "", field] = name.split(".").reverse();
    if (["entity", "field", "workflow"].includes(input)) continue;
    const named = items.filter((item) => field === undefined || item.field === field);
    // One answer for several fields fills the gaps; it overrules the request only when there are none.
    const gaps = named.filter((item) => item[input] === undefined);
    const value = canonicalValue(text.replace(/\(.*\)$/, ""), workflow.inputs[input]?.values ?? {}) ?? text;
    for (const item of gaps.length > 0 ? gaps : named) item[input] = value;
  }
  return [...new Map(items.map((item) => [`${item.entity}/${item.field}`, item])).values()];
}
