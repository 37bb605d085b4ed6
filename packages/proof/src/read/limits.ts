/** Rows times columns, over all the tables of one run of the probe. They are compared in memory. */
export const MAX_CELLS = 2_000_000;
const MAX_TEXT_BYTES = 64 * 1024 * 1024;

export class TooLargeError extends Error {}

export function checkTextSize(bytes: number): void {
  if (bytes > MAX_TEXT_BYTES) {
    throw new TooLargeError(`it is larger than the limit of ${MAX_TEXT_BYTES / 1024 / 1024} MiB`);
  }
}

/** Counts what has been read, so that a query can stop as soon as it passes the limit. */
export class CellBudget {
  #left = MAX_CELLS;

  /** One row more than fits, so that `spend` sees the overflow. */
  rowLimit(columns: number): number {
    return Math.floor(this.#left / Math.max(columns, 1)) + 1;
  }

  spend(rows: number, columns: number): void {
    this.#left -= rows * columns;
    if (this.#left < 0) {
      throw new TooLargeError(
        `it takes the data past the limit of ${MAX_CELLS.toLocaleString("en-US")} values (rows times columns)`,
      );
    }
  }
}
