import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { planMove } from "@baton-orchestrator/repos";
import { discardRun } from "@baton-orchestrator/runtime";
import { RunFolder } from "@baton-orchestrator/runtime/host";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { z } from "zod";
import type { Site } from "../site.ts";
import type { Standing } from "../store/run-store.ts";
import { Commits } from "./commits.ts";
import { rebuildWorktrees } from "./handoff-worktrees.ts";
import { allFiles, isMirror, Mirror, replaceFile } from "./mirror.ts";

const summaryFiles = /^[^/]+\.json$/;

/** The revision at which each run was last listed. It only saves time, and may be deleted. */
const listedSchema = z.object({ version: z.literal(1), runs: z.record(z.string(), z.number()) });

/** Brings every run far enough to be listed. */
export async function pullSummaries(site: Site): Promise<void> {
  const path = join(site.root, ".baton", "listed.json");
  const listed = existsSync(path) ? listedSchema.parse(JSON.parse(readFileSync(path, "utf8"))).runs : {};
  const present = new Set(RunFolder.candidates(site.root).map(({ id }) => id));
  const all = await site.store.find("");
  const changed = all.filter(({ id, revision, discarded }) =>
    discarded ? present.has(id) : listed[id] !== revision || !present.has(id),
  );
  for (const standing of changed) await pullFiles(site, standing, summaryFiles);
  const runs = Object.fromEntries(all.map(({ id, revision }) => [id, revision]));
  if (changed.length > 0) replaceFile(path, JSON.stringify({ version: 1, runs }));
}

/** Brings every run's files and commits, and makes no branch or worktree. */
export async function pullHistory(site: Site): Promise<void> {
  await pullSummaries(site);
  for (const { id, revision, discarded, isOpen } of await site.store.find("")) {
    const folder = RunFolder.named(site.root, id);
    if (discarded || isOpen || new Mirror(site, folder).state.received === revision) continue;
    await Mirror.use(site, folder, async (mirror) => {
      await mirror.pull(allFiles);
      await new Commits(site, folder.readSetup()).receiveAll();
      mirror.state.received = revision;
    });
  }
}

/** Brings some of a run's files, or drops this machine's copy if the run is discarded. */
export async function pullFiles(site: Site, standing: Standing, names = summaryFiles): Promise<void> {
  if (standing.discarded) return drop(site, standing.id);
  const folder = RunFolder.named(site.root, standing.id);
  await Mirror.use(site, folder, async (mirror) => {
    // A report that says "running" must never lie here without the mark, or it reads as interrupted.
    if (standing.isOpen) folder.markQueued(true);
    await mirror.pull(names);
    if (!standing.isOpen) folder.markQueued(false);
  });
}

/** Brings all of a run: its files, its commits, its branches and, once it rests, its handoff worktrees. */
export async function pullRun(site: Site, standing: Standing): Promise<{ obstacle?: UsageError }> {
  await pullFiles(site, standing, allFiles);
  if (standing.discarded) return {};
  return Mirror.use(site, RunFolder.named(site.root, standing.id), async (mirror) => {
    if (mirror.state.rebuilt === standing.revision && !mirror.folder.readReport().handoff) return {};
    const commits = new Commits(site, mirror.folder.readSetup());
    try {
      const refusal = await rebuildBranches(mirror, commits);
      if (!standing.isOpen) await rebuildWorktrees(mirror, commits);
      if (refusal) throw refusal;
      mirror.state.rebuilt = standing.revision;
      return {};
    } catch (error) {
      if (error instanceof UsageError) return { obstacle: error };
      throw error;
    }
  });
}

/** A branch moves only when the run's head has, so one that a person has deleted or added to is left alone. */
async function rebuildBranches({ folder, state }: Mirror, commits: Commits): Promise<UsageError | undefined> {
  const { changes } = folder.readReport();
  let refusal: UsageError | undefined;
  for (const repo of Object.keys(commits.setup.bases)) {
    const [change, last] = [changes.find((each) => each.repo === repo), state.branches[repo]];
    const branch = change?.branch ?? last?.branch;
    if (!branch || change?.head === last?.head) continue;
    await commits.receive(repo, change?.head ?? commits.baseOf(repo));
    const plan = planMove(commits.cloneOf(repo), branch, commits.baseOf(repo), change?.head, last?.head);
    if ("refusal" in plan) {
      const next = `Baton will not move it. Switch to a branch of your own and delete ${branch}, then run the command again.`;
      refusal = new UsageError(plan.refusal, next);
      continue;
    }
    plan.move();
    if (change) state.branches[repo] = { branch, head: change.head };
    else delete state.branches[repo];
  }
  return refusal;
}

function drop(site: Site, id: string): void {
  try {
    if (isMirror(RunFolder.named(site.root, id))) discardRun(site.root, id);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    site.onNotice(`${id} was discarded on another machine, and is kept here. ${error.message}`);
  }
}
