import type { Change, Report, RunEvent } from "@baton-orchestrator/core";
import { git } from "@baton-orchestrator/repos";
import { targetTrailer } from "@baton-orchestrator/runtime/host";
import type { Commits } from "../mirror/commits.ts";
import { recordWorktrees } from "../mirror/handoff-worktrees.ts";
import { allFiles, type Mirror } from "../mirror/mirror.ts";
import type { Branch, Bundle } from "../store/run-store.ts";
import { type Claim, type Progress, saveProgress } from "../store/writes.ts";

/** What a follower watches, and what has been spent. The other files must agree with a checkpoint. */
const liveFiles = /^(report\.json|events\.jsonl|model-calls\.jsonl)$/;

/** Saves a turn's progress. A checkpoint shares its transaction with the commits and files that it names. */
export class Recorder {
  readonly #sent = new Set<string>();
  readonly #targets = new Map<string, string[]>();
  #queue: Promise<void> = Promise.resolve();
  #changes: Change[] | undefined;
  #isEnding = false;
  #worktreesMoved = false;

  constructor(
    readonly claim: Claim,
    readonly mirror: Mirror,
    readonly commits: Commits,
  ) {}

  onEvent(event: RunEvent): void {
    if (event.type === "subagent.finished" && event.result.engine === "handoff") this.#worktreesMoved = true;
  }

  /** The one that ends a turn waits for `finish`. A retry from it would take the pause for a person's `resume`. */
  async checkpoint(state: Pick<Report, "status" | "changes"> | undefined): Promise<void> {
    this.#changes = state?.changes;
    this.#isEnding = state !== undefined && state.status !== "running";
    if (!this.#isEnding) await this.#save(allFiles);
  }

  /** Between checkpoints. It also learns whether the turn is still this worker's. */
  async keepUp(): Promise<void> {
    if (!this.#isEnding) await this.#save(liveFiles);
  }

  finish(refused: boolean): Promise<void> {
    this.#isEnding = true;
    this.#worktreesMoved ||= this.mirror.folder.readReport().status === "done";
    return this.#save(allFiles, { refused });
  }

  /** Reads everything now, and writes once the saves before it have. After one fails, none is made. */
  #save(names: RegExp, ending?: Progress["ending"]): Promise<void> {
    const { folder, site } = this.mirror;
    const changes = names === allFiles ? this.#changes : undefined;
    const report = folder.readReport();
    const tips = [...report.changes, ...(changes ?? [])].map(({ repo, head }) => ({ repo, tip: head }));
    if (names === allFiles && this.#worktreesMoved) {
      const worktrees = Object.entries(recordWorktrees(folder, this.commits));
      tips.push(...worktrees.map(([repo, { edits }]) => ({ repo, tip: edits })));
      this.#worktreesMoved = false;
    }
    // Readers must not see a turn's end before it is certain.
    const files = this.mirror
      .changes(names)
      .filter(({ name }) => name !== "report.json" || ending || report.status === "running");
    const branches = changes?.map((change) => this.#branchOf(change));
    // A worker's writes need no revision, and one that fails ends the process.
    this.mirror.markSaved(files, 0);

    this.#queue = this.#queue.then(async () => {
      const bundles: Bundle[] = [];
      for (const { repo, tip } of tips) {
        if (this.#sent.has(`${repo} ${tip}`) || tip === this.commits.baseOf(repo)) continue;
        bundles.push(...(await this.commits.pack(repo, tip)));
        this.#sent.add(`${repo} ${tip}`);
      }
      await saveProgress(site.database, this.claim, { files, bundles, branches, ...(ending && { ending }) });
    });
    return this.#queue;
  }

  /** Every commit of a run names the same targets. */
  #branchOf({ repo, branch, head }: Change): Branch {
    const listing = ["log", "-1", `--format=%(trailers:key=${targetTrailer},valueonly)`, head];
    const targets =
      this.#targets.get(branch) ?? git(this.commits.cloneOf(repo), listing).split("\n").filter(Boolean);
    this.#targets.set(branch, targets);
    return { repo, branch, head, targets };
  }
}
