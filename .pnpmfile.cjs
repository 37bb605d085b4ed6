// pnpm turns `pnpm create subagent` into "download create-subagent and run it", and that npm name is
// not ours. pnpm 10 loads this file first, so it hands over to our generator. test/create.test.ts
// holds pnpm to this undocumented order.
const args = process.argv.slice(2);
const isFlag = (index) => args[index].startsWith("-") || ["-C", "--dir"].includes(args[index - 1]);
const [command, kind] = [...args.keys()].filter((index) => !isFlag(index));

if (args[command] === "create" && ["subagent", "workflow", "gate", "knowledge"].includes(args[kind])) {
  const { spawnSync } = require("node:child_process");
  const script = [process.argv[1], "--silent", "--dir", __dirname, "run", "create", ...args.slice(kind)];
  process.exit(spawnSync(process.execPath, script, { stdio: "inherit" }).status ?? 1);
}

/** A packed package has neither its sources nor the means to build them. */
function beforePacking({ scripts, devDependencies, packageManager, ...manifest }) {
  const withoutSources = (key, value) => (key === "baton-source" ? undefined : value);
  return JSON.parse(JSON.stringify(manifest, withoutSources));
}

module.exports = { hooks: { beforePacking } };
