// Once a flag has changed, V8 refuses the code that Node brings compiled. So these are loaded first.
const builtIns = [
  "async_hooks",
  "child_process",
  "crypto",
  "fs/promises",
  "os",
  "stream/web",
  "timers/promises",
];

const flags = [
  // Optimising takes more time than it saves, but for code that runs thirty times as long as V8 would wait.
  "--interrupt-budget=2000000",
  // Otherwise each regular expression is compiled twice, and Baton has hundreds that run a few times each.
  "--no-regexp-tier-up",
  "--semi-space-growth-factor=16",
];

/** Suits Node 20 to a process that ends in a second or so, and says whether it did. Other releases have other flags. */
export function tuneV8(): boolean {
  if (!process.versions.v8.startsWith("11.3.")) return false;
  for (const name of builtIns) require(`node:${name}`);
  require("node:v8").setFlagsFromString(flags.join(" "));
  return true;
}
