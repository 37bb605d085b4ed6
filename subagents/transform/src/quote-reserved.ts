import { type Facts, keyOf } from "@baton-orchestrator/sdk";

/** Quotes a column that has a keyword's name. Bare, `user` is valid in Postgres and means something else. */
export function quoteReserved(unit: string, field: string, { reserved, quote = '"' }: Facts): string {
  const name = keyOf(field);
  return reserved.includes(name)
    ? unit.replaceAll(new RegExp(`(?<!["\`'])\\b${name}\\b`, "gi"), (word) => quote + word + quote)
    : unit;
}
