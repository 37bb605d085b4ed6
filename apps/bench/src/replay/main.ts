// Replays real commits of public pipelines through the CLI, and scores the result. See the README.
import { bundle } from "../bundle.ts";
import { readOptions, usage } from "./read-options.ts";
import { renderTable } from "./render-table.ts";
import { type Result, replayCase, scoreKeptCase } from "./replay-case.ts";
import { requireClones } from "./require-clones.ts";
import { selectCases } from "./select-cases.ts";
import { summarize } from "./summarize.ts";

async function main(): Promise<void> {
  const options = readOptions(process.argv.slice(3));
  if (options === "help") return console.log(usage);
  const { measure, set, clones, score, json } = options;
  const cases = selectCases(options);
  requireClones(clones, cases);
  await bundle();

  // With --json the table is only progress, and goes to standard error.
  const show = json ? console.error : console.log;
  const table = renderTable(
    measure,
    cases.map(({ id }) => id),
  );
  const results: Result[] = [];
  show(table.heading);
  for (const replay of cases) {
    const result = await (score ? scoreKeptCase(replay, clones, score) : replayCase(replay, options));
    results.push(result);
    show(table.row(result));
  }

  const summary = summarize(results);
  if (json) console.log(JSON.stringify({ version: 1, measure, set, summary, cases: results }, null, 2));
  else console.table(summary);
}

await main();
