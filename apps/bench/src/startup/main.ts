// How soon the installed CLI answers, beside a Node that does nothing, and how large it is.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { z } from "zod";
import { inCheckout } from "../agents/checkout.ts";
import { bundle } from "../bundle.ts";

const rounds = 21;
const megabytes = (bytes: number) => Number((bytes / 1e6).toFixed(1));

function sizeOf(folder: string): number {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  return files.reduce((sum, { parentPath, name }) => sum + statSync(join(parentPath, name)).size, 0);
}

async function install(cwd: string): Promise<string> {
  await bundle();
  const pack = execa({ preferLocal: true, cwd: inCheckout(".") });
  await pack`pnpm pack --config.ignore-scripts=true --out ${join(cwd, "baton.tgz")}`;
  writeFileSync(join(cwd, "package.json"), "{}");
  await execa({ cwd })`npm install --no-audit --no-fund ./baton.tgz`;

  const modules = join(cwd, "node_modules");
  const parts = readdirSync(modules)
    .map((name) => [name, name.startsWith(".") ? 0 : megabytes(sizeOf(join(modules, name)))] as const)
    .filter(([, size]) => size >= 1)
    .sort((a, b) => b[1] - a[1]);
  const sizes = [
    ["tarball", megabytes(statSync(join(cwd, "baton.tgz")).size)],
    ["installed", megabytes(sizeOf(modules))],
    ...parts,
  ];
  console.table(Object.fromEntries(sizes.map(([name, size]) => [name, { MB: size }])));
  return join(modules, "baton-orchestrator/bin/baton.js");
}

function timeMs(cwd: string, args: string[], env: NodeJS.ProcessEnv): number {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { cwd, env });
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed:\n${stderr}`);
  return performance.now() - start;
}

const folder = mkdtempSync(join(tmpdir(), "baton-startup-"));
try {
  const baton = await install(folder);
  const demo = await execa({
    cwd: folder,
  })`${process.execPath} ${baton} demo shop --pipeline shop --no-run --json`;
  const { request } = z.object({ request: z.string() }).parse(JSON.parse(demo.stdout));

  // Node reads those certificates at every start, which would flatter each ratio.
  const { NODE_EXTRA_CA_CERTS, ...env } = process.env;
  const uncached = { ...env, NODE_DISABLE_COMPILE_CACHE: "1" };
  const commands = [
    { name: "node -e 0", args: ["-e", "0"], env },
    { name: "baton --help", args: [baton, "--help"], env },
    { name: "baton --help, no code cache", args: [baton, "--help"], env: uncached },
    { name: "baton plan", args: [baton, "plan", request], env },
    { name: "baton plan, no code cache", args: [baton, "plan", request], env: uncached },
  ].map((command) => ({ ...command, times: [] as number[] }));
  // In turn, so that a change in the machine's load falls on all alike.
  for (let round = 0; round <= rounds; round++)
    for (const { args, env, times } of commands) times.push(timeMs(join(folder, "shop"), args, env));

  const medianOf = ([, ...later]: number[] = []) => later.sort((a, b) => a - b)[Math.floor(rounds / 2)] ?? 0;
  const rows = commands.map(({ name, times }) => [
    name,
    {
      "first, ms": Math.round(times[0] ?? 0),
      "median, ms": Math.round(medianOf(times)),
      "least, ms": Math.round(Math.min(...times)),
      "median / node's": Number((medianOf(times) / medianOf(commands[0]?.times)).toFixed(2)),
    },
  ]);
  console.log(`Node ${process.version}, ${rounds} rounds after the first`);
  console.table(Object.fromEntries(rows));
} finally {
  rmSync(folder, { recursive: true, force: true });
}
