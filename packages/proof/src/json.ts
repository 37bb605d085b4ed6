import { isLosslessNumber, parse } from "lossless-json";
import type { Cell } from "./types.ts";

/** Keeps each number's digits. As in JSON.parse, the last of two equal keys wins. */
export const parseJson = (text: string): unknown =>
  parse(text, null, { onDuplicateKey: ({ newValue }) => newValue });

/** The object or array that a cell spells, if it spells one. */
export function parseNested(cell: Cell | undefined): unknown {
  if (!cell || !/^\s*[[{]/.test(cell)) return undefined;
  try {
    return parseJson(cell);
  } catch {
    return undefined;
  }
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !isLosslessNumber(value);

/** Prints with sorted keys, since their order means nothing. */
export function printJson(value: unknown, printNumber = (digits: string) => digits): string {
  if (isLosslessNumber(value)) return printNumber(value.value);
  if (Array.isArray(value)) return `[${value.map((item) => printJson(item, printNumber)).join(",")}]`;
  if (!isRecord(value)) return JSON.stringify(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${printJson(value[key], printNumber)}`).join(",")}}`;
}

export function toCell(value: unknown): Cell {
  if (value === null || value === undefined) return null;
  return typeof value === "string" ? value : printJson(value);
}
