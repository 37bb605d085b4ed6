import { relative } from "node:path";
import { generate } from "./generate.ts";
import type { Assets, Flags, Kind } from "./plan.ts";

/** Runs a generator, and says what it wrote and what to do with it. */
export async function create(kind: Kind, name: string, flags: Flags, assets: Assets): Promise<void> {
  const cwd = process.cwd();
  const { folder, next, ...plan } = await generate(kind, name, flags, cwd, assets);
  const files = Object.keys(plan.files).sort();
  const lines = [
    `Created the ${kind} ${name}:`,
    ...files.map((file) => `  ${relative(cwd, file)}`),
    "",
    "Next:",
    ...next.map((line) => `  ${line}`),
  ];
  console.log(flags.json ? JSON.stringify({ kind, name, folder, files, next }, null, 2) : lines.join("\n"));
}
