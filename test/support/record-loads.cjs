// Preloaded into the CLI, it ends standard error with the chunks that ran and the installed files that were required.
const { writeSync } = require("node:fs");
const { basename } = require("node:path");
const vm = require("node:vm");

const chunks = [];
vm.Script = class extends vm.Script {
  constructor(source, options) {
    super(source, options);
    chunks.push(basename(options.filename));
  }
};

process.on("exit", () => {
  const installed = Object.keys(require.cache).filter((file) => file.includes("node_modules"));
  writeSync(2, `\n${JSON.stringify({ chunks, installed })}`);
});
