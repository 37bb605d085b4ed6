// How many labelled requests are routed rightly, asked about, or routed wrongly. See the README.
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { bundle } from "../bundle.ts";
import { listRequestSets } from "./read-requests.ts";
import { type Routed, scoreRouting, verdicts } from "./score-routing.ts";

function readOptions() {
  try {
    return parseArgs({
      args: process.argv.slice(3),
      options: { misses: { type: "boolean" } },
      allowPositionals: true,
    });
  } catch (cause) {
    throw new UsageError((cause as Error).message, "Usage: pnpm bench routing [FILE] [--misses]", { cause });
  }
}

function summarize(results: Routed[]): Record<string, number> {
  const figures = verdicts.flatMap((verdict) => {
    const count = results.filter((each) => each.verdict === verdict).length;
    return [
      [verdict, count],
      [`${verdict}, %`, Number(((100 * count) / results.length).toFixed(1))],
    ];
  });
  return { requests: results.length, ...Object.fromEntries(figures) };
}

const renderMiss = ({ verdict, request, workflow, routes }: Routed) =>
  `${verdict}  ${request}\n       meant ${workflow ?? "none"}; fits ${routes.join(", ") || "none"}`;

async function main(): Promise<void> {
  const { values, positionals } = readOptions();
  await bundle();
  const table: Record<string, Record<string, number>> = {};
  for (const path of positionals.length > 0 ? positionals : listRequestSets()) {
    const results = await scoreRouting(path);
    table[basename(path, ".jsonl")] = summarize(results);
    const misses = values.misses ? results.filter(({ verdict }) => verdict !== "right") : [];
    for (const miss of misses) console.log(renderMiss(miss));
  }
  console.table(table);
}

await main();
