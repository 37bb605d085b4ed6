// The cluster benchmark uses this too, so it needs nothing of the test runner.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { execaNode } from "execa";
import type { Report } from "../../packages/core/src/index.ts";
import type { LogEntry } from "../../packages/temporal/src/worker/log.ts";
import { postgresPassword, type Servers } from "./cluster-servers.ts";

const bin = fileURLToPath(new URL("../../bin/baton.js", import.meta.url));
export const repos = ["app", "warehouse"];

export type Result = Report & { exitCode: number | undefined; stderr: string };

export const clusterConfig = ({ postgres, temporal }: Pick<Servers, "postgres" | "temporal">, more = "") =>
  `cluster: { postgres: "${postgres}", temporal: "${temporal}", ${more} }\n`;

export async function until<Value>(what: string, look: () => Value | undefined | false): Promise<Value> {
  for (const began = Date.now(); Date.now() - began < 300_000; await delay(50)) {
    const value = look();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** A folder that stands for one machine: a workspace with clones of its own. */
export class Machine {
  readonly env: Record<string, string> = {
    PATH: process.env.PATH ?? "",
    GIT_CONFIG_GLOBAL: devNull,
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_AUTHOR_NAME: "Pat",
    GIT_AUTHOR_EMAIL: "pat@example.com",
    GIT_COMMITTER_NAME: "Pat",
    GIT_COMMITTER_EMAIL: "pat@example.com",
    BATON_POSTGRES_PASSWORD: postgresPassword,
  };

  private constructor(readonly root: string) {
    mkdirSync(root, { recursive: true });
  }

  /** The repositories that the others clone. */
  static origin(root: string, files: Record<string, string>): Machine {
    const origin = new Machine(root);
    origin.write(files);
    for (const repo of repos) {
      origin.git(repo, "init", "--quiet", "--template=", "--initial-branch=main");
      origin.commit(repo);
      origin.git(repo, "config", "core.bare", "true");
    }
    return origin;
  }

  /** Another machine, with this config. */
  clone(root: string, config: string): Machine {
    const machine = new Machine(root);
    machine.write({ "baton.yaml": config });
    for (const repo of repos) machine.git(".", "clone", "--quiet", "--no-local", join(this.root, repo), repo);
    return machine;
  }

  write(files: Record<string, string>): void {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(this.root, path)), { recursive: true });
      writeFileSync(join(this.root, path), text);
    }
  }

  git(repo: string, ...args: string[]): string {
    const options = { cwd: join(this.root, repo), env: this.env, encoding: "utf8", stdio: "pipe" } as const;
    return execFileSync("git", args, options).trimEnd();
  }

  commit(repo: string): string {
    this.git(repo, "add", "--all");
    this.git(repo, "commit", "--quiet", "--allow-empty", "--message=Change something");
    return this.git(repo, "rev-parse", "HEAD");
  }

  branches(repo: string): string[] {
    return this.git(repo, "branch", "--list", "--format=%(refname:short)", "baton/*")
      .split("\n")
      .filter(Boolean);
  }

  start(...args: string[]) {
    const options = { cwd: this.root, env: this.env, extendEnv: false, nodeOptions: [], ipc: false };
    return execaNode(bin, [...args, "--json"], { ...options, stdin: "ignore", reject: false });
  }

  async baton(...args: string[]): Promise<Result> {
    const { stdout, stderr, exitCode, shortMessage } = await this.start(...args);
    if (!stdout) throw new Error(`Baton printed no report. ${shortMessage}\n${stderr}`);
    return { ...JSON.parse(stdout), exitCode, stderr };
  }

  startWorker(...flags: string[]) {
    const child = spawn(process.execPath, [bin, "worker", "--json", ...flags], {
      cwd: this.root,
      env: this.env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    const log: LogEntry[] = [];
    createInterface({ input: child.stdout }).on(
      "line",
      (line) => line.startsWith('{"') && log.push(JSON.parse(line)),
    );
    const closed = once(child, "close");
    return {
      pid: child.pid ?? 0,
      log,
      ready: () =>
        until("a worker", () => {
          if (child.exitCode !== null) throw new Error("A worker did not start.");
          return log.some(({ type }) => type === "worker.ready");
        }),
      /** Gives its exit code. */
      async end(signal: NodeJS.Signals): Promise<number | null> {
        child.kill(signal);
        return (await closed)[0];
      },
    };
  }
}

export type Worker = ReturnType<Machine["startWorker"]>;

/** What a person writes when the tiny pipeline's population is handed over. */
export function writeLogic({ handoff }: Report, field: string, logic: string): void {
  const path = join(handoff?.worktrees.app ?? "", "src/orders.js");
  const last = "    currency: row.currency,\n";
  writeFileSync(path, readFileSync(path, "utf8").replace(last, `${last}    ${field}: ${logic},\n`));
}
