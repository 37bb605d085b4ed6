import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import { render } from "./lib/render.js";
import { loadSchemas } from "./lib/schemas.js";

const { values, positionals } = parseArgs({
  options: { check: { type: "boolean" } },
  allowPositionals: true,
});
if (positionals.length !== 1) {
  console.error("usage: node generate.js [--check] FILE");
  process.exit(2);
}

const [file] = positionals;
const code = render(loadSchemas());
if (!values.check) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, code);
} else if (!existsSync(file) || readFileSync(file, "utf8") !== code) {
  console.error(`${file} is stale: run generate.js ${file}`);
  process.exitCode = 1;
}
