export const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** The first few of some names. The details have them all. */
export function firstOf(names: readonly string[], mostNamed = 3): string {
  const distinct = [...new Set(names)];
  const rest = distinct.length - mostNamed;
  return distinct.slice(0, mostNamed).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}
