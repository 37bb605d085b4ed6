// Installs the last commit from its git URL, as a user with only Node and npm would, and makes a run with it.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";

const cwd = mkdtempSync(join(tmpdir(), "baton-install-"));
// Without what `pnpm run` adds.
const outside = Object.entries(process.env).filter(
  ([name]) => !/^(npm_(?!config_(registry|cache))|pnpm_|NODE_PATH)/.test(name),
);
const PATH = process.env.PATH?.split(delimiter)
  .filter((folder) => !folder.includes("node_modules"))
  .join(delimiter);
const options = {
  cwd,
  env: { ...Object.fromEntries(outside), PATH },
  extendEnv: false,
  stderr: "inherit",
} as const;

try {
  await execa(options)`npm install --global --install-links --prefix ${cwd} git+${pathToFileURL(".").href}`;
  for (const args of [
    ["demo", "rides", "--pipeline", "rides"],
    ["run", "Rename payment_method to tender_type in rides"],
  ]) {
    const folder = args[0] === "demo" ? cwd : join(cwd, "rides");
    const { stdout } = await execa(join(cwd, "bin/baton"), [...args, "--json"], { ...options, cwd: folder });
    const { status, verified } = JSON.parse(stdout);
    assert.deepEqual({ status, verified }, { status: "done", verified: true });
  }
  console.log("Installed from git, the demo and a second run are done and verified.");
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
