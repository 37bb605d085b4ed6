// `pnpm bench` times the demo. With a name, it runs the benchmark in that folder.
import { existsSync, readdirSync } from "node:fs";
import { UsageError } from "@baton-orchestrator/sdk/host";

const [, , name] = process.argv;
const names = readdirSync(import.meta.dirname).filter((each) =>
  existsSync(`${import.meta.dirname}/${each}/main.ts`),
);
try {
  if (name !== undefined && !names.includes(name))
    throw new UsageError(`There is no benchmark "${name}".`, `Name one of: ${names.join(", ")}.`);
  await import(name ? `./${name}/main.ts` : "./demo-time.ts");
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`${error.message}\n${error.next}`);
  process.exitCode = 2;
}
