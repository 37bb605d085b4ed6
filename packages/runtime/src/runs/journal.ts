import { appendFileSync, existsSync, readFileSync } from "node:fs";
import type { z } from "zod";

/** Adds a record to a JSON Lines file that is only ever appended to. */
export function appendRecord(path: string, record: object): void {
  appendFileSync(path, `${JSON.stringify({ version: 1, at: new Date(), ...record })}\n`);
}

/** A journal's records. A kill or a full disk can cut one short, and then the next one ends its line. */
export function readRecords<Entry>(path: string, schema: z.ZodType<Entry>): Entry[] {
  const text = existsSync(path) ? readFileSync(path, "utf8") : "";
  return text.split("\n").flatMap((line) => {
    try {
      return schema.parse(JSON.parse(line.slice(line.lastIndexOf('{"version":1,"at":"'))));
    } catch {
      return [];
    }
  });
}
