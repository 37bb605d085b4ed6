import { closest, distance } from "fastest-levenshtein";

/** A fault in what the user gave: a flag, a config, a template. It is shown without a stack trace. */
export class UsageError extends Error {
  readonly next: string;

  constructor(message: string, next: string, options?: ErrorOptions) {
    super(message, options);
    this.next = next;
  }
}

/** A suggestion to append to a message, or nothing if no name is close. */
export function didYouMean(typed: string, known: readonly string[]): string {
  const nearest = known.length > 0 ? closest(typed, known) : "";
  return nearest && distance(typed, nearest) <= Math.max(2, typed.length / 3)
    ? ` Did you mean "${nearest}"?`
    : "";
}
