import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createExample, examples } from "@baton-orchestrator/example";
import { git, readConfig } from "@baton-orchestrator/repos";
import { execaNode } from "execa";
import { z } from "zod";

const reportSchema = z.object({
  run: z.string(),
  status: z.string(),
  verified: z.boolean(),
  error: z.object({ message: z.string(), next: z.string() }).optional(),
});

export const readReport = (stdout: string) => reportSchema.parse(JSON.parse(stdout));

const example = z
  .custom<(typeof examples)[number]>(Boolean)
  .parse(examples.find(({ name }) => name === "rides"));

/** The Node-only example in one folder, and the demo's request on it. */
export class Pipeline {
  constructor(
    readonly build: string,
    readonly root: string,
  ) {}

  static async create(build: string, root: string): Promise<Pipeline> {
    await createExample(example, root);
    return new Pipeline(build, root);
  }

  copyTo(root: string): Pipeline {
    rmSync(root, { recursive: true, force: true });
    cpSync(this.root, root, { recursive: true, verbatimSymlinks: true });
    return new Pipeline(this.build, root);
  }

  /** In a process group of its own, as a shell would start it. */
  baton(...args: string[]) {
    const options = { cwd: this.root, nodeOptions: [], ipc: false, reject: false, detached: true } as const;
    return execaNode(join(this.build, "bin/baton.js"), [...args, "--json"], options);
  }

  /** Resumes the run, or makes the request if there is none. */
  goOn(run?: string) {
    return run ? this.baton("resume", run) : this.baton("run", example.request);
  }

  async storedRun(): Promise<string | undefined> {
    const runs = z.array(z.object({ run: z.string() })).max(1);
    return runs.parse(JSON.parse((await this.baton("runs")).stdout))[0]?.run;
  }

  /** Every commit of Baton's branches by its tree and subject, and whatever else was left in a repository. */
  outcome(): string {
    return Object.values(readConfig(this.root).repos)
      .flatMap(({ path }) => {
        const ask = (...args: string[]) => git(join(this.root, path), args);
        return [
          ask("log", "--format=%T %s", "--branches=baton/*", "^HEAD"),
          `${ask("branch", "--list", "baton/*").split("\n").length} branch`,
          `${ask("worktree", "list").split("\n").length} worktree`,
          ask("status", "--porcelain"),
          ask("fsck", "--no-dangling"),
        ];
      })
      .join("\n");
  }
}
