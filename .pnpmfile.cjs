// pnpm turns `pnpm create subagent` into "download create-subagent and run it", and that npm name is
// not ours. pnpm 10 loads this file first, so it hands over to our generator. test/create.test.ts
// holds pnpm to this undocumented order.
const [command, kind, ...rest] = process.argv.slice(2);

if (command === "create" && kind === "subagent") {
  const { spawnSync } = require("node:child_process");
  const args = [process.argv[1], "--silent", "run", "create", "subagent", ...rest];
  process.exit(spawnSync(process.execPath, args, { stdio: "inherit" }).status ?? 1);
}

module.exports = {};
