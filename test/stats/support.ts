import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readConfig, writeCommit } from "../../packages/repos/src/index.ts";
import { blankReport, RunFolder } from "../../packages/runtime/src/runs/run-folder.ts";
import { readStats } from "../../packages/runtime/src/stats/index.ts";
import { commit, createRepository, git, temporaryFolder, writeFiles } from "../support/git.ts";

const inCheckout = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const shipped = {
  subagents: inCheckout("dist/subagents"),
  knowledge: inCheckout("knowledge"),
  workflows: inCheckout("workflows"),
};

export const model = "models/orders.sql";
export const report = "models/report.sql";
const select = "select\n  id,\n  a,\n  b,\n  c,\n  currency\nfrom orders\n";

/** Repositories with stored runs whose commits are Baton's own kind, made without the cost of running one. */
export class Scene {
  readonly root = temporaryFolder();

  constructor(
    readonly repos = ["app"],
    settings = "",
  ) {
    for (const repo of repos) createRepository(join(this.root, repo), { [model]: select, [report]: select });
    const listed = repos.map((repo) => `${repo}: { path: ${repo} }`);
    const stages = repos.map((repo) => `{ name: ${repo}, role: transform, repo: ${repo}, paths: models }`);
    writeFiles(this.root, {
      "baton.yaml": `version: 1\nrepos: { ${listed} }\nstages: [${stages}]\n${settings}`,
    });
  }

  folder = (repo = "app") => join(this.root, repo);
  git = (...args: string[]) => git(this.folder(), ...args);
  stats = (options = {}) => readStats(this.root, shipped, options);

  /** Edits a file on the current branch, and commits it. */
  edit(path: string, old: string, replacement: string): string {
    const text = readFileSync(join(this.folder(), path), "utf8");
    if (!text.includes(old)) throw new Error(`${path} does not hold ${old}`);
    return commit(this.folder(), { [path]: text.replace(old, replacement) });
  }

  /** A finished run that adds a field with two commits in each repository. */
  run(field = "coupon", phase = {}, startedAt = new Date().toISOString()) {
    const folder = RunFolder.create(this.root);
    const run = folder.id;
    const branch = `baton/orders-${field}-${run}`;
    const files = {
      [`migrations/2_${field}.sql`]: `alter table orders add ${field} text;\n`,
      [model]: select.replace("currency", `currency,\n  ${field}`),
    };
    const changes = this.repos.map((repo) => {
      const base = git(this.folder(repo), "rev-parse", "main");
      const head = Object.entries(files).reduce(
        (parent, [path, text]) =>
          writeCommit(this.folder(repo), {
            parent,
            entries: { [path]: { mode: "100644", bytes: Buffer.from(text) } },
            message: `Add ${field}: transform\n\nBaton-Run: ${run}\nBaton-Engine: precedent\n`,
            date: startedAt,
          }),
        base,
      );
      git(this.folder(repo), "branch", branch, head);
      return { repo, branch, base, head, files: Object.keys(files) };
    });
    const request = `Add ${field} to orders`;
    const options = { answers: {}, checks: true, examples: [], dismissed: {}, approved: [], sites: [] };
    folder.writeSetup({
      version: 1,
      run,
      request,
      startedAt,
      mode: "run",
      engine: "auto",
      ...options,
      config: readConfig(this.root),
      bases: {},
    });
    const phases = [
      {
        name: "Population",
        subagent: "transform",
        engine: "precedent",
        status: "done",
        attempts: 1,
        knowledge: [],
        ...phase,
      },
    ];
    const blank = blankReport(run, request);
    const usage = phases[0].usage ?? blank.usage;
    folder.writeReport({
      ...blank,
      status: "done",
      workflow: "add-field",
      inputs: { entity: "orders", field },
      phases,
      usage,
      changes,
    });
    return { run, folder, changes, ...changes[0] };
  }
}

export const editsOf = ({ edits }) => edits.map(({ kind, path }) => `${kind} ${path}`);
