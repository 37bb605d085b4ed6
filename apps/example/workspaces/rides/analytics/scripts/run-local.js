// Runs the whole pipeline on the collector's samples. With --upgrade it keeps the database that is
// already in FOLDER, as a deployment does.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import Database from "libsql";
import { COLUMNS, land } from "../src/landing.js";
import { migrate } from "../src/migrate.js";
import { runModels } from "../src/models.js";

const { values, positionals } = parseArgs({
  options: { upgrade: { type: "boolean" } },
  allowPositionals: true,
});
if (!positionals[0]) {
  console.error("usage: node scripts/run-local.js [--upgrade] FOLDER");
  process.exit(2);
}

const file = resolve(positionals[0], "analytics.db");
const collected = resolve(positionals[0], "collected");
if (!values.upgrade) {
  rmSync(file, { force: true });
} else if (!existsSync(file)) {
  console.error(`no database to upgrade in ${positionals[0]}`);
  process.exit(1);
}

execFileSync(process.execPath, ["src/main.js", "samples", collected], {
  cwd: new URL("../../collector/", import.meta.url),
  stdio: "inherit",
});

const db = new Database(file);
migrate(db);
for (const table of Object.keys(COLUMNS)) {
  const lines = readFileSync(join(collected, `${table}.jsonl`), "utf8").split("\n");
  const records = lines.filter(Boolean).map((line) => JSON.parse(line));
  land(db, table, records);
}
runModels(db);
db.close();
