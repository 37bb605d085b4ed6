import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import Database from "libsql";
import { onTestFinished } from "vitest";
import { createExample, type Example, examples } from "../src/index.ts";

export function example(name: string): Example {
  const found = examples.find((candidate) => candidate.name === name);
  if (!found) throw new Error(`no example is named ${name}`);
  return found;
}

/** A folder that goes when the test ends. The space in its name catches unquoted paths. */
export async function scratch(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "baton example "));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

export async function create(name: string): Promise<string> {
  const folder = await scratch();
  await createExample(example(name), folder);
  return folder;
}

export async function git(repository: string, ...args: string[]): Promise<string> {
  return (await execa("git", args, { cwd: repository })).stdout;
}

type CommandKey = "checks" | "generate" | "run" | "upgrade";

/** Runs, once each, the commands that the workspace's baton.yaml gives under this key. */
export async function runConfigured(workspace: string, key: CommandKey, out?: string): Promise<void> {
  const config = await readFile(join(workspace, "baton.yaml"), "utf8");
  const seen = new Set<string>();
  let repo = "";
  // The examples write one key a line, and `repo` before the commands, so this needs no YAML parser.
  for (const [, name, value = ""] of config.matchAll(/^ +(\w+): (.+)$/gm)) {
    if (name === "repo") repo = value;
    if (name !== key) continue;
    const commands: string[] = key === "checks" ? JSON.parse(value) : [value];
    for (const command of commands.filter((candidate) => !seen.has(`${repo}: ${candidate}`))) {
      seen.add(`${repo}: ${command}`);
      await execa(command, { shell: true, cwd: join(workspace, repo), env: { BATON_OUT: out } });
    }
  }
  if (seen.size === 0) throw new Error(`baton.yaml has no ${key}`);
}

/** What `git status` reports over all the repositories. */
export async function uncommitted(workspace: string): Promise<string> {
  const folders = (await readdir(workspace)).filter(
    (name) => !["baton.yaml", "node_modules", "package.json"].includes(name),
  );
  const statuses = await Promise.all(folders.map((name) => git(join(workspace, name), "status", "--short")));
  return statuses.join("");
}

export function readTables(file: string): Record<string, unknown[]> {
  const db = new Database(file);
  try {
    const tables = db.prepare("select name from sqlite_master where type = 'table'").all() as {
      name: string;
    }[];
    return Object.fromEntries(tables.map(({ name }) => [name, db.prepare(`select * from ${name}`).all()]));
  } finally {
    db.close();
  }
}

export function rowCounts(tables: Record<string, unknown[]>): Record<string, number> {
  return Object.fromEntries(Object.entries(tables).map(([name, rows]) => [name, rows.length]));
}
