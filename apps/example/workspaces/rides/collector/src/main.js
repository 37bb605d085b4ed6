import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { collect } from "./collect.js";

const [input, output] = process.argv.slice(2);
if (!input || !output) {
  console.error("usage: node src/main.js INPUT_FOLDER OUTPUT_FOLDER");
  process.exit(2);
}

const lines = readdirSync(input)
  .filter((name) => name.endsWith(".jsonl"))
  .sort()
  .flatMap((name) => readFileSync(join(input, name), "utf8").split("\n"))
  .filter((line) => line.trim());
const { tables, rejected } = collect(lines);

mkdirSync(output, { recursive: true });
for (const [table, records] of Object.entries(tables)) {
  writeFileSync(
    join(output, `${table}.jsonl`),
    records.map((record) => `${JSON.stringify(record)}\n`).join(""),
  );
  console.log(`collected ${records.length} ${table}`);
}
for (const reason of rejected) console.warn(`dropped an event: ${reason}`);
