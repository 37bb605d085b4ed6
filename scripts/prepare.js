// npm runs this when it installs Baton from a git URL or a folder, or packs it. It cannot install a pnpm workspace,
// so this hands over to pnpm. That is also why the root package.json names versions, and not `catalog:`.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";

// These describe the install that is waiting for this one.
const { npm_config_global, npm_config_prefix, npm_config_force, npm_config_dry_run, ...env } = process.env;

if (env.npm_config_user_agent?.startsWith("npm/")) {
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  // Standard output is npm's, which may be printing JSON.
  const pnpm = (...args) =>
    execFileSync("npx", ["--yes", packageManager, ...args], { env, stdio: ["ignore", 2, 2] });

  if (!existsSync("node_modules/.pnpm")) rmSync("node_modules", { recursive: true, force: true });
  pnpm("install", "--frozen-lockfile", "--prod=false");
  pnpm("bundle");
}
