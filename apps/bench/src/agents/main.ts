// Compares Baton with other agents by the data that arrives. See the README.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { drawChart } from "./draw-chart.ts";
import { type Options, readOptions, usage } from "./read-options.ts";
import { type Result, readResults } from "./results.ts";
import { runBenchmark } from "./run-benchmark.ts";
import { type Summary, summarize } from "./summarize.ts";

function readCharted({ out, only, arm }: Options): Result[] {
  const absent = out.find((file) => !existsSync(file));
  const results = out
    .flatMap(readResults)
    .filter((each) => only.test(each.task) && (arm?.includes(each.arm) ?? true));
  if (absent || results.length === 0)
    throw new UsageError(
      absent ? `${absent} does not exist.` : "There is no result to draw.",
      "Name a benchmark's results with --out FILE.",
    );
  return results;
}

function printTables(summary: Summary): void {
  for (const [title, part] of [
    ["All tasks", "all"],
    ["Tasks that need new logic", "newLogic"],
  ] as const) {
    console.log(title);
    console.table(Object.fromEntries(summary.map((row) => [`${row.arm}, ${row.model}`, row[part]])));
  }
}

async function main(options: Options): Promise<void> {
  if (options.help) return console.log(usage);
  const results = options.chart ? readCharted(options) : await runBenchmark(options, console.error);
  const summary = summarize(results);
  if (options.chart) {
    mkdirSync(dirname(options.chart), { recursive: true });
    writeFileSync(options.chart, drawChart(summary));
  }
  if (options.json) console.log(JSON.stringify({ version: 1, summary, results }, null, 2));
  else printTables(summary);
}

await main(readOptions(process.argv.slice(3)));
