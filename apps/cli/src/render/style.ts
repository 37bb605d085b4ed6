import { stripVTControlCharacters, styleText } from "node:util";

export function usesColour(stream: NodeJS.WriteStream): boolean {
  return !process.env.NO_COLOR && Boolean(stream.isTTY) && process.env.TERM !== "dumb";
}

export function styleFor(stream: NodeJS.WriteStream) {
  const paint = (format: Parameters<typeof styleText>[0]) => (text: string) =>
    usesColour(stream) ? styleText(format, text, { validateStream: false } as never) : text;
  return {
    bold: paint("bold"),
    dim: paint("dim"),
    good: paint("green"),
    bad: paint("red"),
    warn: paint("yellow"),
  };
}

export const style = styleFor(process.stdout);

// A longer cell pushes its own row along, and no other.
const widestColumn = 80;

/** Lines up rows in columns, under a heading row if there is one. */
export function table(rows: string[][], headings?: string[], indent = "  "): string {
  const all = headings ? [headings.map(style.dim), ...rows] : rows;
  const widthOf = (cell = "") => [...stripVTControlCharacters(cell)].length;
  const widths =
    all[0]?.map((_, column) =>
      Math.max(0, ...all.map((row) => widthOf(row[column])).filter((width) => width <= widestColumn)),
    ) ?? [];
  return all
    .map(
      (row) =>
        indent +
        row
          .map((cell, column) => cell + " ".repeat(Math.max(0, (widths[column] ?? 0) - widthOf(cell))))
          .join("  ")
          .trimEnd(),
    )
    .join("\n");
}

/** A value from the pipeline's data, which must not be able to drive the terminal. */
export const printable = (text: string): string => text.replaceAll(/\p{Cc}/gu, " ");

export const count = (number: number, one: string, many = `${one}s`): string =>
  `${number} ${number === 1 ? one : many}`;

export const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

export function shellQuoted(word: string): string {
  return /^[\w./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
