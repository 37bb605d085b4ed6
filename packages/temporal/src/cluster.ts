import { rmSync } from "node:fs";
import type { ClusterWorkspace } from "@baton-orchestrator/repos";
import { discardRun, type Host, type RunOptions, type RunReport } from "@baton-orchestrator/runtime";
import { type Drive, RunFolder, type Setup } from "@baton-orchestrator/runtime/host";
import { allFiles, isMirror, Mirror } from "./mirror/mirror.ts";
import { pullFiles, pullHistory, pullRun, pullSummaries } from "./mirror/pull.ts";
import { pullVerdicts, pushVerdicts } from "./mirror/verdicts.ts";
import { enqueue, turnFiles } from "./queue/enqueue.ts";
import { follow } from "./queue/follow.ts";
import { Queue } from "./queue/queue.ts";
import { openSite, patienceMs, type Site } from "./site.ts";
import type { Standing } from "./store/run-store.ts";
import { busy, deleteRun, saveRun } from "./store/writes.ts";

const loadRunner = () => import("@baton-orchestrator/runtime/run");

/**
 * A workspace's runs, when workers drive them. The runtime still reads and writes `.baton/runs`:
 * these pull before it reads, and push after it writes. An id may be any start that only one run has.
 */
export class Cluster {
  #following: AbortController | undefined;

  private constructor(readonly site: Site) {}

  static async open(workspace: ClusterWorkspace, onNotice: (text: string) => void): Promise<Cluster> {
    return new Cluster(await openSite(workspace, onNotice));
  }

  /** Throws unless a run could be queued now. */
  async describe(): Promise<string> {
    const queue = await Queue.open(this.site);
    await queue.requireWorker().finally(() => queue.close());
    return `Both servers answer, and a worker polls the queue "${this.site.cluster.name}".`;
  }

  /** Enough of every run to list it. */
  pullSummaries(): Promise<void> {
    return pullSummaries(this.site);
  }

  /** All of one run, with its branches and handoff worktrees. */
  async pull(id: string): Promise<void> {
    const standing = await this.#find(id);
    const { obstacle } = standing ? await pullRun(this.site, standing) : {};
    if (obstacle) this.site.onNotice(`${obstacle.message} ${obstacle.next}`);
  }

  /** For work that writes in a run's folder. A run from before the cluster stays on its machine. */
  async withRun<Result>(id: string, work: () => Promise<Result>): Promise<Result> {
    await this.pull(id);
    const folder = RunFolder.open(this.site.root, id);
    this.site.database.patienceMs = patienceMs;
    return work().finally(() => isMirror(folder) && this.#save(folder, turnFiles));
  }

  /** For work that reads every run's commits, and writes verdicts. */
  async withHistory<Result>(work: () => Promise<Result>): Promise<Result> {
    await pullHistory(this.site);
    const pulled = await pullVerdicts(this.site);
    return work().finally(() => pushVerdicts(this.site, pulled));
  }

  async discard(id: string): Promise<ReturnType<typeof discardRun>> {
    const standing = await this.#find(id);
    if (standing?.isOpen) throw busy(standing.id);
    if (standing && !standing.discarded) await pullFiles(this.site, standing);
    const discarded = discardRun(this.site.root, id);
    if (standing) await deleteRun(this.site.database, standing.id);
    return discarded;
  }

  startRun = async (host: Host, request: string, mode: Setup["mode"], options: RunOptions) =>
    (await loadRunner()).startRun(this.hosting(host), request, mode, options);

  /** Given nothing new, it follows a run that is already under way. */
  resumeRun = async (host: Host, id: string, options: RunOptions, approve = false): Promise<RunReport> => {
    const { resumeRun } = await loadRunner();
    const standing = await this.#find(id);
    const { obstacle } = standing ? await pullRun(this.site, standing) : {};
    if (obstacle) throw obstacle;
    if (!standing?.isOpen || !standing.turn) return resumeRun(this.hosting(host), id, options, approve);

    const isNew = (value: unknown) => typeof value !== "object" || Object.keys(value ?? {}).length > 0;
    if (approve || Object.values(options).some(isNew)) throw busy(standing.id);
    const turn = { run: standing.id, turn: standing.turn };
    return this.#withQueue((queue, stop) => follow(queue, host, turn, 0, stop));
  };

  /** A host whose runs go to the workers. */
  hosting<Own extends Host>(host: Own): Own {
    return { ...host, dispatch: (drive: Drive) => this.#dispatch(host, drive) };
  }

  /** Stops the run that is being followed, which then ends as interrupted. False if there is none. */
  stop(): boolean {
    this.site.database.patienceMs = 0;
    this.#following?.abort();
    return this.#following !== undefined;
  }

  async #dispatch(host: Host, work: Drive): Promise<RunReport> {
    const { folder, setup } = work;
    const told = folder.readEvents().length;
    const isOlder = told > 0 && !isMirror(folder);
    // A plan needs no worker, and the checkpoints of a run from before the cluster are here.
    if (setup.mode === "plan" || isOlder) {
      const { drive } = await import("@baton-orchestrator/runtime/drive");
      const report = await drive({ ...host, otherBranches: await this.site.store.branches() }, work);
      if (!isOlder) await this.#save(folder);
      return report;
    }
    let isQueued = isMirror(folder);
    try {
      return await this.#withQueue(async (queue, stop) => {
        const turn = await enqueue(queue, work);
        isQueued = true;
        return follow(queue, host, turn, told, stop);
      });
    } finally {
      // A request that was refused leaves no run behind.
      if (!isQueued) rmSync(folder.path, { recursive: true, force: true });
    }
  }

  async #withQueue(work: (queue: Queue, stop: AbortSignal) => Promise<RunReport>): Promise<RunReport> {
    const queue = await Queue.open(this.site);
    this.#following = new AbortController();
    this.site.database.patienceMs = patienceMs;
    try {
      return await work(queue, this.#following.signal);
    } finally {
      this.#following = undefined;
      await queue.close();
    }
  }

  #save(folder: RunFolder, except: string[] = []): Promise<void> {
    return Mirror.use(this.site, folder, async (mirror) => {
      const files = mirror.changes(allFiles).filter(({ name }) => !except.includes(name));
      if (files.length > 0)
        mirror.markSaved(files, await saveRun(this.site.database, folder.id, { files, bundles: [] }));
    });
  }

  /** Where several runs match, two are pulled, so that the runtime says so as it always does. */
  async #find(id: string): Promise<Standing | undefined> {
    const matches = /^r[0-9a-f]*$/i.test(id) ? await this.site.store.find(id.toLowerCase()) : [];
    const live = matches.filter(({ discarded }) => !discarded);
    if (live.length < 2) return live[0] ?? (matches.length === 1 ? matches[0] : undefined);
    for (const standing of live.slice(0, 2)) await pullFiles(this.site, standing);
    return undefined;
  }
}
