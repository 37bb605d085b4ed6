import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { type Drive, portableCheckpoint, running } from "@baton-orchestrator/runtime/host";
import { describeJob } from "../job.ts";
import { Commits } from "../mirror/commits.ts";
import { recordWorktrees } from "../mirror/handoff-worktrees.ts";
import { allFiles, Mirror } from "../mirror/mirror.ts";
import { Unreachable } from "../store/database.ts";
import type { Bundle } from "../store/run-store.ts";
import { saveRun, type Turn } from "../store/writes.ts";
import type { Queue } from "./queue.ts";

/** Only a turn changes these, and the store's copies count until one is open. */
export const turnFiles = ["setup.json", "report.json", "worktrees.json", portableCheckpoint];

/** Opens a turn in the store, with all that a worker needs. If that fails, the run is as it was. */
export function enqueue(queue: Queue, { folder, setup, catalog, restart }: Drive): Promise<Turn> {
  const { site } = queue;
  const turn = randomBytes(6).toString("hex");
  return Mirror.use(site, folder, async (mirror) => {
    try {
      await queue.requireWorker();
      const commits = new Commits(site, setup);
      const job = describeJob(commits, catalog);
      const worktrees = recordWorktrees(folder, commits, mirror.state.worktrees);
      const bundles: Bundle[] = [];
      for (const repo of Object.keys(setup.bases))
        for (const tip of new Set([commits.baseOf(repo), worktrees[repo]?.edits ?? commits.baseOf(repo)]))
          bundles.push(...(await commits.pack(repo, tip)));

      folder.writeReport(running(folder.readReport()));
      // Here and not on the worker, where a retry would restart again.
      if (restart) rmSync(join(folder.path, portableCheckpoint), { force: true });
      // With the report always among them, one of two machines that resume a run at once is refused.
      const files = mirror.changes(allFiles, ["report.json"]);
      mirror.markSaved(files, await saveRun(site.database, folder.id, { files, bundles }, { turn, job }));
      mirror.state.worktrees = worktrees;
      folder.markQueued(true);
      return { run: folder.id, turn };
    } catch (error) {
      // A pull puts the store's copies back: this one, or the next.
      for (const name of turnFiles) delete mirror.state.files[name];
      if (!(error instanceof Unreachable)) await mirror.pull(allFiles);
      throw error;
    }
  });
}
