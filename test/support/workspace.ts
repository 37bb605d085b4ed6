import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execaNode } from "execa";
import Database from "libsql";
import type { Report } from "../../packages/core/src/index.ts";
import { createRepository, environment, type Files, git, temporaryFolder, writeFiles } from "./git.ts";
import { tinyPipeline } from "./tiny-pipeline.ts";

export const bin = fileURLToPath(new URL("../../bin/baton.js", import.meta.url));

export type Result = Report & { exitCode: number | undefined };

/** Starts the bundled CLI in a process group of its own, as a shell would. */
export function baton(cwd: string, args: string[], env: Record<string, string> = {}) {
  return execaNode(bin, args, {
    cwd,
    env: { ...environment, ...env },
    extendEnv: false,
    nodeOptions: [],
    ipc: false,
    stdin: "ignore",
    reject: false,
    detached: true,
  });
}

/** Replaces text that must be there, and leaves every other byte. */
export function replaceIn(path: string, old: string, replacement: string): void {
  const [raw, from, to] = [readFileSync(path), Buffer.from(old), Buffer.from(replacement)];
  const at = raw.indexOf(from);
  if (at < 0) throw new Error(`${path} does not hold ${old}:\n${raw}`);
  writeFileSync(path, Buffer.concat([raw.subarray(0, at), to, raw.subarray(at + from.length)]));
}

/** Where a file lies in the worktrees that a run has handed over. */
export function handed({ handoff, status, error }: Result, file: string): string {
  const [repo = "", ...path] = file.split("/");
  const worktree = handoff?.worktrees[repo];
  if (!worktree) throw new Error(`Nothing was handed over. The run is ${status}: ${error?.message}`);
  return join(worktree, ...path);
}

export class Workspace {
  constructor(readonly root: string) {}

  /** The tiny pipeline, with some files added, replaced or left out. */
  static tiny(files: Files = {}): Workspace {
    const root = temporaryFolder();
    writeFiles(root, { ...tinyPipeline, ...files });
    for (const repo of ["app", "warehouse"]) createRepository(join(root, repo));
    return new Workspace(root);
  }

  static async example(pipeline: string): Promise<Workspace> {
    const root = temporaryFolder();
    const { exitCode, stderr } = await baton(root, ["demo", "--pipeline", pipeline, "--no-run", "."]);
    if (exitCode !== 0) throw new Error(stderr);
    return new Workspace(root);
  }

  path(path: string): string {
    return join(this.root, path);
  }

  git(repo: string, ...args: string[]): string {
    return git(this.path(repo), ...args);
  }

  /** Runs a command as a person would see it. */
  text(...args: string[]) {
    return baton(this.root, args);
  }

  /** What a command prints with `--json`, which must be exactly one document. */
  async json(...args: string[]) {
    return JSON.parse((await this.text(...args, "--json")).stdout);
  }

  async baton(...args: string[]): Promise<Result> {
    const { stdout, exitCode } = await this.text(...args, "--json");
    return { ...JSON.parse(stdout), exitCode };
  }

  resume({ run }: Result, ...flags: string[]): Promise<Result> {
    return this.baton("resume", run, ...flags);
  }

  branches(repo: string): string[] {
    return this.git(repo, "branch", "--list", "--format=%(refname:short)", "baton/*")
      .split("\n")
      .filter(Boolean);
  }

  /** A file as a run's branch has it. */
  committed({ changes }: Result, file: string): string {
    const [repo = "", ...path] = file.split("/");
    const head = changes.find((change) => change.repo === repo)?.head ?? "HEAD";
    return this.git(repo, "show", `${head}:${path.join("/")}`);
  }

  /** All of a checkout that a person would notice. */
  stateOf(repo: string): string[] {
    return [
      this.git(repo, "rev-parse", "HEAD", "--symbolic-full-name", "HEAD"),
      this.git(repo, "status", "--porcelain", "--ignored"),
      this.git(repo, "diff"),
      this.git(repo, "diff", "--cached"),
      this.git(repo, "stash", "list"),
    ];
  }

  /** Clones a run's branches side by side, to try them without Baton. */
  cloneBranches({ changes }: Result): string {
    const root = join(this.root, "clones");
    mkdirSync(root);
    for (const { repo, branch } of changes)
      git(root, "clone", "--quiet", "-b", branch, this.path(repo), repo);
    return root;
  }
}

export function query(file: string, sql: string): unknown[] {
  const database = new Database(file);
  try {
    return database.prepare(sql).raw().all();
  } finally {
    database.close();
  }
}
