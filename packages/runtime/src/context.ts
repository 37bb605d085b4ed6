import { dirname, join, resolve } from "node:path";
import {
  applies,
  type Contribution,
  type Job,
  type Part,
  partsOf,
  type RunEvent,
} from "@baton-orchestrator/core";
import { type Files, type SiteRules, stemOf } from "@baton-orchestrator/precedent";
import {
  type Checkout,
  type Config,
  Revisions,
  Snapshot,
  splitFile,
  textOf,
} from "@baton-orchestrator/repos";
import type { Item, Site, Stage, Subagent, Task } from "@baton-orchestrator/sdk";
import {
  actingAs,
  createTask,
  FactFinder,
  overlay,
  type Scene,
  StageMap,
  siteRulesOf,
  UsageError,
} from "@baton-orchestrator/sdk/host";
import type { Catalog } from "./catalog/catalog.ts";
import type { LoadedSubagent } from "./catalog/settle-subagents.ts";
import type { RunFolder, Setup } from "./runs/run-folder.ts";

/** A contribution names each file's content as `MODE ID`. */
export function entryOf(content: string): { mode: string; id: string } {
  const [mode = "", id = ""] = content.split(" ");
  return { mode, id };
}

type Viewpoint = Pick<Setup, "run" | "startedAt" | "config" | "bases" | "sites">;

/** A workspace at its base commits. It only reads, so it needs no stored run. */
export class WorkspaceView<Given extends Viewpoint = Viewpoint> {
  readonly config: Config;
  readonly checkouts: Checkout[];
  readonly base: Snapshot;
  readonly stages: Stage[];
  readonly stageMap: StageMap;
  readonly facts: FactFinder;
  readonly rules: SiteRules;
  readonly #views = new Map<string, Files>();
  readonly #revisions: Revisions;

  constructor(
    readonly root: string,
    readonly setup: Given,
    readonly catalog: Catalog,
  ) {
    this.config = setup.config;
    this.checkouts = Object.entries(this.config.repos).map(([name, { path }]) => ({
      name,
      folder: resolve(root, path),
      commit: setup.bases[name]?.commit ?? "",
    }));
    this.base = new Snapshot(this.checkouts, this.config.stages);
    this.#revisions = new Revisions(this.checkouts);
    this.stages = this.config.stages.map(({ name, role, repo, paths }) => ({
      name,
      roles: role,
      repo,
      paths,
    }));
    this.stageMap = new StageMap(this.stages, inputGlobsOf(this.config));
    this.facts = new FactFinder(catalog.knowledge, this.base);
    this.rules = siteRulesOf([...this.config.sites, ...setup.sites], this.base, this.stageMap);
  }

  subagent({ subagent: name, action }: Part): Pick<LoadedSubagent, "definition" | "instructions"> {
    const loaded = this.catalog.subagents.get(name);
    const definition = loaded && actingAs(loaded.definition, action);
    if (!definition)
      throw new UsageError(
        `This run needs the subagent "${action ? `${name}:${action}` : name}", which is no longer installed.`,
        "Install it again, or discard the run.",
      );
    const own = action && join(dirname(loaded.instructions), "actions", `${action}.md`);
    return { definition, instructions: own || loaded.instructions };
  }

  /** The subagents that take part in a job, each once for each of its actions. */
  partsIn({ workflow, items }: Job): (Part & { definition: Subagent })[] {
    const parts = partsOf(workflow).filter(({ when }) => applies(when, items));
    const distinct = new Map(parts.map((part) => [`${part.subagent}:${part.action}`, part]));
    return Array.from(distinct.values(), (part) => ({ ...part, definition: this.subagent(part).definition }));
  }

  /** The base with some work laid over it. The same work gives the same object, so surveys are reused. */
  filesWith(work: readonly Contribution[]): Files {
    const contents = work.flatMap(({ files }) => Object.entries(files));
    const key = JSON.stringify(contents);
    const textFor = (file: string, content: string | null) =>
      content === null ? null : (textOf(this.base.blob(splitFile(file).repo, entryOf(content).id)) ?? null);
    const files =
      this.#views.get(key) ??
      overlay(this.base, new Map(contents.map(([file, content]) => [file, textFor(file, content)])));
    this.#views.set(key, files);
    return files;
  }

  sceneOf({ request, remainder, workflow, items, work }: Job): Scene {
    const { stages, stageMap, facts } = this;
    const [files, startedAt] = [this.filesWith(work), new Date(this.setup.startedAt)];
    // An item may still lack inputs while a plan lists sites; a subagent only edits once its checklist holds.
    return {
      request,
      remainder,
      startedAt,
      items: items as Item[],
      files,
      base: this.base,
      existing: workflow.target === "present",
      stages,
      stageMap,
      facts,
      history: (file) => this.base.history(file),
      revisionsOf: (changed) => this.#revisions.of(changed),
      rules: this.rules,
    };
  }

  taskOf(job: Job, { writes, uses = [] }: Subagent, changes: Partial<Scene> = {}): Task {
    const results = job.work
      .filter(({ subagent }) => uses.includes(subagent))
      .map(({ subagent, result }) => [subagent, result]);
    return createTask({ ...this.sceneOf(job), ...changes }, writes, Object.fromEntries(results));
  }

  /** Whether the user has excluded a file for every entity of a task. */
  excludes(file: string, { items }: Task): boolean {
    return items.length > 0 && items.every(({ entity = "" }) => this.rules.excludes(file, stemOf(entity)));
  }

  sitesOf(subagent: Subagent, task: Task): Site[] {
    return subagent.discovery
      .flatMap((find) => find(task))
      .map((site) =>
        this.excludes(site.file, task) ? { ...site, action: "review", reason: "is excluded" } : site,
      );
  }
}

/** One run's view of its workspace. */
export class Context extends WorkspaceView<Setup> {
  readonly spent = { commandsMs: 0, modelMs: 0 };

  constructor(
    root: string,
    readonly folder: RunFolder,
    setup: Setup,
    catalog: Catalog,
    readonly emit: (event: RunEvent) => void,
  ) {
    super(root, setup, catalog);
  }
}

/** An input may be written from the probe's repository, as `../service/x.csv` is, or from `baton.yaml`. */
function inputGlobsOf({ probe, repos }: Config): string[] {
  return (probe?.inputs ?? []).flatMap((input) => {
    const glob = input.replace(/^\.\//, "");
    const byPath = Object.entries(repos).flatMap(([name, { path }]) => {
      const prefix = `${path.replace(/^\.\/|\/$/g, "")}/`;
      return glob.startsWith(prefix) ? `${name}/${glob.slice(prefix.length)}` : [];
    });
    return glob.startsWith("../") ? [glob.slice(3), ...byPath] : [`${probe?.repo}/${glob}`, glob, ...byPath];
  });
}
