// The proof's time and memory on a large table, beside a hand-written query that finds the same differences.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { execaNode } from "execa";
import { z } from "zod";
import { type Format, formats, SPOILED_ROWS, writeOutputs } from "./outputs.ts";

const optionsSchema = z.object({
  rows: z.coerce.number().int().min(1000).default(10_000_000),
  runs: z.coerce.number().int().min(1).default(3),
  format: z.array(z.enum(formats)).default(["parquet", "csv", "duckdb"]),
});
const resultSchema = z.object({
  found: z.literal(SPOILED_ROWS),
  wallMs: z.number(),
  cpuMs: z.number(),
  peakKib: z.number(),
});
type Result = z.infer<typeof resultSchema>;

const { values } = parseArgs({
  args: process.argv.slice(3),
  options: { rows: { type: "string" }, runs: { type: "string" }, format: { type: "string", multiple: true } },
});
const options = optionsSchema.safeParse(values);
if (!options.success) {
  console.error(z.prettifyError(options.error));
  process.exit(2);
}
const { rows, runs, format: chosen } = options.data;

async function measure(way: string, format: Format, folder: string): Promise<Result> {
  const { stdout } = await execaNode(fileURLToPath(new URL("measure.ts", import.meta.url)), [
    way,
    format,
    folder,
  ]);
  return resultSchema.parse(JSON.parse(stdout));
}

const table: Record<string, Record<string, number>> = {};
for (const format of chosen) {
  const folder = mkdtempSync(join(tmpdir(), "baton-bench-"));
  try {
    await writeOutputs(folder, format, rows);
    const pairs: { proof: Result; query: Result }[] = [];
    while (pairs.length < runs)
      pairs.push({
        query: await measure("query", format, folder),
        proof: await measure("proof", format, folder),
      });
    const median = (figureOf: (pair: (typeof pairs)[number]) => number) =>
      Number(
        pairs
          .map(figureOf)
          .sort((a, b) => a - b)
          [Math.floor(runs / 2)]?.toFixed(2),
      );
    const peakMb = (way: "proof" | "query") =>
      Math.round((Math.max(...pairs.map((pair) => pair[way].peakKib)) * 1024) / 1e6);
    table[format] = {
      "proof, s": median(({ proof }) => proof.wallMs / 1000),
      "query, s": median(({ query }) => query.wallMs / 1000),
      "time ratio": median(({ proof, query }) => proof.wallMs / query.wallMs),
      "CPU ratio": median(({ proof, query }) => proof.cpuMs / query.cpuMs),
      "proof's peak, MB": peakMb("proof"),
      "query's peak, MB": peakMb("query"),
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
console.table(table);
