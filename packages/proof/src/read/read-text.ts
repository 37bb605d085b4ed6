import { isUtf8 } from "node:buffer";
import { readFile, stat } from "node:fs/promises";
import { checkTextSize } from "./limits.ts";

/** Lenient UTF-8 would turn different bytes into the same "�"; Latin-1 keeps them apart. */
export const decode = (bytes: Buffer) => bytes.toString(isUtf8(bytes) ? "utf8" : "latin1");

export async function readText(path: string): Promise<string> {
  checkTextSize((await stat(path)).size);
  const bytes = await readFile(path);
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return bytes.toString("utf16le", 2);
  if (bytes.includes(0)) throw new Error("it is not a text file");
  return decode(bytes).replace(/^\uFEFF/, "");
}
