// `pnpm bench` times the demo. With a name, it runs the benchmark in that folder.
import { existsSync, readdirSync } from "node:fs";

const [, , name] = process.argv;
const names = readdirSync(import.meta.dirname).filter((each) =>
  existsSync(`${import.meta.dirname}/${each}/main.ts`),
);
if (name === undefined) await import("./demo-time.ts");
else if (names.includes(name)) await import(`./${name}/main.ts`);
else {
  console.error(`There is no benchmark "${name}". Name one of: ${names.join(", ")}.`);
  process.exitCode = 2;
}
