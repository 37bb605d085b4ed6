// `pnpm create KIND NAME`, which must work in a checkout that has not been built.
import { fileURLToPath } from "node:url";
import { createCommand } from "../packages/create-subagent/src/index.ts";
import { UsageError } from "../packages/sdk/src/host/usage-error.ts";

const inRoot = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const command = createCommand({
  templates: inRoot("packages/create-subagent/template"),
  shipped: { subagents: inRoot("subagents"), workflows: inRoot("workflows"), knowledge: inRoot("knowledge") },
  packSdk: async () => (await import("./pack-sdk.ts")).packSdk(),
});

// pnpm runs a script at the root, wherever it was typed.
const { INIT_CWD = "." } = process.env;
process.chdir(INIT_CWD);
await command.parseAsync().catch((error) => {
  if (!(error instanceof UsageError)) throw error;
  const { message, next } = error;
  if (process.argv.includes("--json"))
    console.log(JSON.stringify({ status: "failed", error: { message, next } }));
  command.error(`Error: ${message}\nNext: ${next}`, { exitCode: 2 });
});
