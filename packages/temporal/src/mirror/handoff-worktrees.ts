// A handoff worktree travels as two commits: the one that Baton gave it, and a child with all that a person changed.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  changesIn,
  ensureWorktree,
  GitError,
  git,
  gitBytes,
  personalWorktree,
  settleWorktree,
  writeCommit,
} from "@baton-orchestrator/repos";
import { type RunFolder, removeWorktrees } from "@baton-orchestrator/runtime/host";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { z } from "zod";
import type { Commits } from "./commits.ts";
import { type Mirror, replaceFile, worktreesSchema } from "./mirror.ts";

type Worktrees = z.infer<typeof worktreesSchema>;

const fileSchema = z.object({ version: z.literal(1), worktrees: worktreesSchema });
const fileIn = (folder: RunFolder) => join(folder.path, "worktrees.json");
const worktreeOf = (folder: RunFolder, repo: string) => join(folder.path, "handoff", repo);

/**
 * Writes down how the worktrees are now. `heads` says where Baton left them, which a person's own
 * commits do not change; on a worker that is simply their HEAD.
 */
export function recordWorktrees(folder: RunFolder, commits: Commits, heads: Worktrees = {}): Worktrees {
  const present = Object.keys(commits.setup.bases).filter((repo) =>
    existsSync(join(worktreeOf(folder, repo), ".git")),
  );
  const entries = present.map((repo) => {
    const worktree = worktreeOf(folder, repo);
    const head = heads[repo]?.head ?? git(worktree, ["rev-parse", "HEAD"]);
    const changes = changesIn(worktree, head).map(({ path, mode, id }) => {
      if (mode === "160000")
        throw new UsageError(
          `${join(worktree, path)} is a repository of its own.`,
          "Move it out of the worktree.",
        );
      return [path, id === null ? null : { mode, bytes: gitBytes(worktree, ["cat-file", "blob", id]) }];
    });
    const plan = {
      parent: head,
      entries: Object.fromEntries(changes),
      message: "Edits in a handoff\n",
      date: commits.setup.startedAt,
    };
    return [repo, { head, edits: changes.length > 0 ? writeCommit(commits.cloneOf(repo), plan) : head }];
  });
  const worktrees = Object.fromEntries(entries);
  if (present.length > 0 || existsSync(fileIn(folder)))
    replaceFile(fileIn(folder), JSON.stringify({ version: 1, worktrees }));
  return worktrees;
}

/** Brings the worktrees to what the run recorded. Edits made here since they last travelled are kept, or it refuses. */
export async function rebuildWorktrees({ folder, state }: Mirror, commits: Commits): Promise<void> {
  if (!existsSync(fileIn(folder))) return;
  const { worktrees } = fileSchema.parse(JSON.parse(readFileSync(fileIn(folder), "utf8")));
  for (const [repo, wanted] of Object.entries(worktrees)) {
    const [clone, worktree, last] = [commits.cloneOf(repo), worktreeOf(folder, repo), state.worktrees[repo]];
    if (last?.edits === wanted.edits && last.head === wanted.head && existsSync(worktree)) continue;
    await commits.receive(repo, wanted.edits);
    const from = last && existsSync(worktree) ? last : wanted;
    await ensureWorktree(clone, worktree, from.edits);
    // What has travelled counts as committed, so that git takes only newer edits for the person's.
    settleWorktree(worktree, from.edits);
    try {
      await personalWorktree(clone, worktree, wanted.edits, false);
    } catch (cause) {
      settleWorktree(worktree, from.head);
      if (!(cause instanceof GitError)) throw cause;
      throw new UsageError(
        `${worktree} has edits to files that the run has changed since.`,
        "Move that folder away, and Baton will make it again. Then copy your edits over.",
        { cause },
      );
    }
    settleWorktree(worktree, wanted.head);
    state.worktrees[repo] = wanted;
  }

  if (folder.readReport().status !== "done") return;
  for (const [repo, { edits }] of Object.entries(state.worktrees)) {
    if (repo in worktrees) continue;
    if (existsSync(join(worktreeOf(folder, repo), ".git"))) settleWorktree(worktreeOf(folder, repo), edits);
    delete state.worktrees[repo];
  }
  removeWorktrees(folder, commits.setup);
}
