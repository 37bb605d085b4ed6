import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { CheckResult } from "@baton-orchestrator/core";
import {
  type CommandResult,
  DiskFull,
  fillSubmodules,
  freshWorktree,
  hasNoRoom,
  lfsPointersIn,
  redact,
  runCommand,
  type StageConfig,
} from "@baton-orchestrator/repos";
import type { Findings } from "@baton-orchestrator/sdk";
import { confinementOf } from "../confinement.ts";
import type { Context } from "../context.ts";

export type Side = "base" | "head";

export interface Command {
  stage: string;
  repo: string;
  command: string;
  timeoutSeconds: number;
  env?: Record<string, string>;
}

// What tools print when they exit 0 although they selected nothing.
const ranNothing = [
  /^Ran 0 tests|no tests ran in/m, // unittest, pytest
  /^[#ℹ] tests 0\r?$|No test files found|No tests found/m, // node:test, vitest, jest
  /Nothing to do\. Try checking|does not match any (enabled )?nodes/, // dbt
  /no file match pattern|SUCCESS: 0 rules found/, // promtool
];

/** Runs a workspace's commands in worktrees that only Baton uses, side by side so that `../repo` works. */
export class Workbench {
  /** What the worktrees have lacked, each as `repository/path`. */
  readonly unavailable = { submodules: new Set<string>(), lfsFiles: new Set<string>() };
  readonly #context: Context;
  readonly #holding = new Map<Side, string>();
  readonly #results = new Map<string, CommandResult>();
  readonly #passesOnBase = new Map<string, boolean>();

  constructor(context: Context) {
    this.#context = context;
  }

  folderOf(side: Side, repo: string): string {
    return join(this.#context.folder.path, side, repo);
  }

  /** When any commit moves, every build is thrown away: a makefile rarely knows of the other repositories. */
  async checkOut(side: Side, heads?: ReadonlyMap<string, string>): Promise<void> {
    const key = JSON.stringify([...(heads ?? [])]);
    if (this.#holding.get(side) === key) return;
    // Worktrees outlive a pause. Those of a checkout that a kill cut short are made again.
    const mark = join(this.#context.folder.path, `${side}.ready`);
    const reuse = existsSync(mark);
    rmSync(mark, { force: true });
    await Promise.all(
      this.#context.checkouts.map(({ name, folder, commit }) =>
        freshWorktree(folder, this.folderOf(side, name), heads?.get(name) ?? commit, reuse),
      ),
    );
    for (const { name, folder, commit } of this.#context.checkouts) {
      const worktree = this.folderOf(side, name);
      for (const path of fillSubmodules(folder, worktree, commit))
        this.unavailable.submodules.add(`${name}/${path}`);
      if (this.#usesLfs(name))
        for (const path of lfsPointersIn(worktree)) this.unavailable.lfsFiles.add(`${name}/${path}`);
    }
    writeFileSync(mark, "");
    this.#holding.set(side, key);
  }

  #usesLfs(repo: string): boolean {
    const { base } = this.#context;
    const isAttributes = (file: string) => file.startsWith(`${repo}/`) && file.endsWith("/.gitattributes");
    return base.list().some((file) => isAttributes(file) && base.read(file)?.includes("filter=lfs"));
  }

  async run(side: Side, { stage, repo, command, timeoutSeconds, env = {} }: Command): Promise<CommandResult> {
    const label = side === "base" ? `${stage}, on the base` : stage;
    this.#context.emit({ type: "command.started", stage: label, command: redact(command) });
    const result = await runCommand(command, {
      cwd: this.folderOf(side, repo),
      timeoutMs: timeoutSeconds * 1000,
      env,
      confinement: this.#confinementOf(side, env.BATON_OUT),
    });
    // Even a command that exits 0 may have left half of its output.
    if (hasNoRoom(this.#context.folder.path)) throw new DiskFull(this.#context.folder.path);
    this.#context.spent.commandsMs += result.durationMs;
    this.#context.emit({
      type: "command.finished",
      stage: label,
      command: redact(command),
      passed: result.exitCode === 0,
      durationMs: result.durationMs,
    });
    return result.timedOut
      ? { ...result, output: `It timed out after ${timeoutSeconds} s.\n${result.output}` }
      : result;
  }

  #confinementOf(side: Side, output: string | undefined) {
    const worktrees = this.#context.checkouts.map(({ name }) => this.folderOf(side, name));
    return confinementOf(this.#context, "command", {
      writable: [this.folderOf(side, ""), ...worktrees, ...(output ? [output] : [])],
      // Baton's own git follows these links, outside the sandbox.
      frozen: worktrees.map((folder) => join(folder, ".git")),
    });
  }

  /** Runs each distinct check once. One that fails is tried on the base, to see whose fault it is. */
  async check(
    stages: readonly StageConfig[],
    heads: ReadonlyMap<string, string>,
    mustPass = false,
  ): Promise<{ checks: CheckResult[]; failures: Findings["failures"] }> {
    const commands = stages.flatMap(({ name, repo, checks, timeoutSeconds }) =>
      checks.map((command) => ({ stage: name, repo, command, timeoutSeconds })),
    );
    const checks: CheckResult[] = [];
    const failures: Findings["failures"][number][] = [];
    for (const each of commands) {
      const { stage, repo, command } = each;
      if (commands.find((other) => other.repo === repo && other.command === command) !== each) continue;
      const { exitCode, timedOut, output, durationMs } = await this.#resultOf(each, heads);
      const isNew = exitCode !== 0 && (mustPass || (await this.#passedOnBase(each)));
      const failure = timedOut ? "timed-out" : isNew ? "failed" : "failed-on-base";
      checks.push({
        stage,
        command: redact(command),
        durationMs,
        outcome:
          exitCode !== 0 ? failure : ranNothing.some((sign) => sign.test(output)) ? "ran-nothing" : "passed",
      });
      if (isNew) failures.push({ stage, command: redact(command), output });
    }
    return { checks, failures };
  }

  /** A Validation phase and the end of the run may ask about the same commits. */
  async #resultOf(command: Command, heads: ReadonlyMap<string, string>): Promise<CommandResult> {
    const key = JSON.stringify([command.repo, command.command, ...heads]);
    if (!this.#results.has(key)) await this.checkOut("head", heads);
    const result = this.#results.get(key) ?? (await this.run("head", command));
    this.#results.set(key, result);
    return result;
  }

  async #passedOnBase(command: Command): Promise<boolean> {
    const key = `${command.repo} ${command.command}`;
    await this.checkOut("base");
    const passed = this.#passesOnBase.get(key) ?? (await this.run("base", command)).exitCode === 0;
    this.#passesOnBase.set(key, passed);
    return passed;
  }
}
