import { once } from "node:events";
import {
  cpSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join, resolve } from "node:path";
import { execaNode } from "execa";
import { expect, it, onTestFinished } from "vitest";
import { environment, temporaryFolder } from "./support/git.ts";
import { baton, replaceIn, Workspace } from "./support/workspace.ts";

/** The source files in each chunk of the bundle. */
const sourcesOf: Record<string, string[]> = JSON.parse(readFileSync("dist/sources.json", "utf8"));
const allSources = Object.values(sourcesOf).flat();

/** The sources of every chunk that a command runs, and the installed files that it requires. */
async function loadedBy(cwd: string, ...args: string[]): Promise<string[]> {
  const { exitCode, stderr } = await baton(cwd, args, {
    NODE_OPTIONS: `--require ${JSON.stringify(resolve("test/support/record-loads.cjs"))}`,
  });
  expect(exitCode).toBe(0);
  const { chunks, installed } = JSON.parse(stderr.slice(stderr.lastIndexOf("\n")));
  return [...chunks.flatMap((chunk: string) => sourcesOf[chunk]), ...installed];
}

const plan = ["plan", "Add coupon (string) to orders, like currency"];
const packagesIn = (files: string[]) =>
  new Set(files.flatMap((file) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? []));

it("loads commander and the commands' definitions for --help, and nothing else", async () => {
  const loaded = await loadedBy(".", "--help");
  expect([...packagesIn(loaded)]).toEqual(["commander"]);
  const work = /^subagents\/|^packages\/(?!create-subagent\/)|^apps\/(?!cli\/)|^apps\/cli\/src\/actions\//;
  expect(loaded.filter((file) => work.test(file))).toEqual([]);
});

const onlyWhenUsed = {
  "OpenAI's client": /node_modules\/(@langchain\/)?openai\//,
  "Anthropic's client": /node_modules\/(@langchain\/anthropic|@anthropic-ai\/sdk)\//,
  "Ollama's client": /node_modules\/(@langchain\/)?ollama\//,
  "the local model's installer": /node_modules\/@huggingface\/|local-model\/(?!recommended)/,
  "the agent protocol": /node_modules\/@agentclientprotocol\//,
  "the MCP server": /node_modules\/@modelcontextprotocol\//,
  "the cluster": /node_modules\/(pg|@temporalio)\/|^packages\/temporal\//,
  "the prompts": /node_modules\/@clack\//,
  "the proof": /node_modules\/@duckdb\/|runtime\/src\/checks\/prove\.ts/,
};

it("loads nothing for a plan that it does not use", async () => {
  const loaded = await loadedBy(Workspace.tiny().root, ...plan);
  expect(packagesIn(loaded)).toContain("@langchain/langgraph");
  for (const [part, pattern] of Object.entries(onlyWhenUsed)) {
    const isOfPart = (file: string) => pattern.test(file);
    expect(allSources.some(isOfPart), `the bundle has ${part}`).toBe(true);
    expect(loaded.filter(isOfPart), part).toEqual([]);
  }
});

it("sends nothing to LangSmith, though the environment asks for tracing", async () => {
  const paths: unknown[] = [];
  const server = createServer((request, response) => response.end(String(paths.push(request.url))));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const { exitCode } = await baton(Workspace.tiny().root, plan, {
    LANGSMITH_TRACING: "true",
    LANGSMITH_API_KEY: "of-another-program",
    LANGSMITH_ENDPOINT: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
  });
  expect([exitCode, paths]).toEqual([0, []]);
});

it("keeps compiled code, replaces a damaged or stale cache, and runs without one", async () => {
  const install = temporaryFolder();
  for (const name of ["bin", "package.json"]) cpSync(name, join(install, name), { recursive: true });
  cpSync("dist", join(install, "dist"), { recursive: true, filter: (path) => /^dist$|\.cjs$/.test(path) });
  symlinkSync(resolve("node_modules"), join(install, "node_modules"));
  const help = async (env = {}) => {
    const options = { env: { ...environment, ...env }, extendEnv: false, nodeOptions: [] };
    const { stdout, stderr } = await execaNode(join(install, "bin/baton.js"), ["--help"], options);
    expect([stdout.split("\n")[0], stderr]).toEqual(["Usage: baton [options] [command]", ""]);
    return stdout;
  };
  const folder = join(install, "dist/cache");
  const cache = join(folder, `${process.version}-${process.arch}`, "baton.cjs");

  await help({ NODE_DISABLE_COMPILE_CACHE: "1" });
  expect(readdirSync(join(install, "dist"))).not.toContain("cache");

  await help();
  const first = statSync(cache);
  await help();
  expect(statSync(cache).ino, "a sound cache is not written again").toBe(first.ino);

  truncateSync(cache, first.size - 200);
  await help();
  expect(statSync(cache).size).toBe(first.size);

  replaceIn(join(install, "dist/baton.cjs"), "Carries a change", "Ferries a change");
  expect(await help()).toContain("Ferries a change");

  rmSync(folder, { recursive: true });
  writeFileSync(folder, "in the way, as a read-only install is");
  await help();
});
