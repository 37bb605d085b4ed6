import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { personIn } from "./commits.ts";
import { blobIdOf, GitError, git, gitAsync, gitPastLocks, recordsOf, tryGit } from "./git.ts";
import { acquireLock } from "./lock.ts";

/** A path that differs between a commit and a worktree. A deleted one has no id. */
export interface WorktreeChange {
  path: string;
  mode: string;
  id: string | null;
}

// What editors and interpreters leave behind in repositories that do not ignore it.
const litter = ["**/__pycache__/**", "**/.DS_Store", "**/*.swp", "**/*~"].map(
  (glob) => `:(exclude,glob)${glob}`,
);

// About 500 files, which are hashed sooner than git is asked one more question.
const leastCopiedIndexBytes = 40_000;

const gitFolders = new Map<string, string>();

/** Runs git commands against an index of their own that holds a commit, so that the worktree's is not touched. */
function withScratchIndex<Result>(
  folder: string,
  commit: string,
  use: (env: Record<string, string>) => Result,
): Result {
  const scratch = mkdtempSync(join(tmpdir(), "baton-index-"));
  const env = { GIT_INDEX_FILE: join(scratch, "index") };
  try {
    // The worktree's index knows which files are as they were checked out, which spares hashing them all.
    // Its own time tells git which of them changed too soon after to go by their times.
    const index = join(entryOf(folder) ?? scratch, "index");
    const isWorthCopying = (statSync(index, { throwIfNoEntry: false })?.size ?? 0) > leastCopiedIndexBytes;
    if (isWorthCopying && !hidesEdits(folder))
      cpSync(index, env.GIT_INDEX_FILE, { preserveTimestamps: true });
    git(folder, ["read-tree", "--reset", commit], { env });
    return use(env);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Whether git has been told not to look at some file of a worktree, by assume-unchanged or skip-worktree. */
function hidesEdits(folder: string): boolean {
  return /(^|\0)[^H]/.test(tryGit(folder, ["ls-files", "-v", "-z"]) ?? "unknown");
}

/** Registers a worktree with no files yet. Git's bookkeeping of worktrees is not safe against two at once. */
function register(repo: string, folder: string, commit: string): void {
  const common =
    gitFolders.get(repo) ?? git(repo, ["rev-parse", "--path-format=absolute", "--git-common-dir"]);
  gitFolders.set(repo, common);
  const release = acquireLock(join(common, "baton-worktrees.lock"), 60_000);
  if (!release) throw new GitError(`Another run has been making a worktree of ${repo} for a minute.`);
  try {
    // Twice forced, it takes over the entry that a kill in the middle of this very call leaves locked.
    git(repo, [
      "worktree",
      "add",
      "--quiet",
      "--force",
      "--force",
      "--no-checkout",
      "--detach",
      folder,
      commit,
    ]);
  } finally {
    release();
  }
}

/** Gives a worktree that only Baton uses exactly one commit's files. With `reuse`, only what differs is written. */
export async function freshWorktree(
  repo: string,
  folder: string,
  commit: string,
  reuse: boolean,
): Promise<void> {
  const checkout = ["checkout", "--quiet", "--force", "--detach", commit];
  // With no link, git would find the checkout that the workspace lies in.
  if (reuse && entryOf(folder)) {
    try {
      await gitAsync(folder, ["clean", "-ffdxq"]);
      return await gitAsync(folder, checkout);
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
    }
  }
  removeWorktree(folder);
  register(repo, folder, commit);
  await gitAsync(folder, checkout);
}

/** Where git keeps a worktree's HEAD and index. */
function entryOf(folder: string): string | undefined {
  const link = join(folder, ".git");
  const text = existsSync(link) ? readFileSync(link, "utf8") : "";
  const entry = /^gitdir: (.*[/\\]worktrees[/\\][^/\\\n]+)$/m.exec(text)?.[1];
  return entry && resolve(folder, entry);
}

/** Makes a person's worktree, unless it is there. One that a kill left with no index never had its files. */
export async function ensureWorktree(repo: string, folder: string, commit: string): Promise<void> {
  const entry = entryOf(folder);
  const isUnfinished = entry && existsSync(entry) && !existsSync(join(entry, "index"));
  if (!existsSync(folder) || readdirSync(folder).length === 0 || isUnfinished)
    await freshWorktree(repo, folder, commit, false);
  else if (!entry || !existsSync(entry))
    throw new GitError(
      `${folder} is no longer a worktree of ${repo}. Move it away, and Baton will make it again.`,
    );
}

/** Brings a person's worktree to a commit. Git keeps their uncommitted edits, or refuses. `isNew` until they have had it. */
export async function personalWorktree(
  repo: string,
  folder: string,
  commit: string,
  isNew: boolean,
): Promise<void> {
  if (isNew) return freshWorktree(repo, folder, commit, false);
  await ensureWorktree(repo, folder, commit);
  const checkout = ["checkout", "--quiet", "--detach", commit];
  if (tryGit(folder, checkout) !== undefined) return;
  // A killed checkout leaves some files of each commit. Only a file that is like neither is a person's.
  const sinceHead = new Set(changesIn(folder, "HEAD").map(({ path }) => path));
  const isEdited = changesIn(folder, commit).some(({ path }) => sinceHead.has(path));
  gitPastLocks(folder, isEdited ? checkout : [...checkout, "--force"], ["index", "HEAD"]);
}

/** All that differs from a commit, whether committed, staged or neither. The content is stored in git. */
export function changesIn(folder: string, commit: string): WorktreeChange[] {
  return withScratchIndex(folder, commit, (env) => changesByIndex(folder, commit, env));
}

/** The same, where `env` names an index that holds the commit. */
export function changesByIndex(
  folder: string,
  commit: string,
  env: Record<string, string>,
): WorktreeChange[] {
  git(folder, ["add", "--all", "--", ".", ...litter], { env });
  const records = recordsOf(
    git(folder, ["diff-index", "--cached", "--raw", "-z", "--no-renames", commit], { env }),
  );
  return records.flatMap((record, index) => {
    if (index % 2 === 1) return [];
    const path = records[index + 1] ?? "";
    const [oldMode, mode = "", oldId = "", id = "", status] = record.slice(1).split(" ");
    // Git would normalise the line endings of some files that nobody has touched.
    const isUntouched =
      mode === oldMode &&
      mode.startsWith("100") &&
      blobIdOf(readFileSync(join(folder, path)), oldId) === oldId;
    return isUntouched ? [] : [{ path, mode, id: status === "D" ? null : id }];
  });
}

/** Marks a person's edits as taken, by moving HEAD to the commit that holds them. No file is touched. */
export function settleWorktree(folder: string, commit: string): void {
  gitPastLocks(folder, ["update-ref", "--no-deref", "HEAD", commit], ["HEAD"]);
  gitPastLocks(folder, ["read-tree", "--reset", commit], ["index"]);
}

/** Whether a worktree has uncommitted edits, or a person's commit that no branch holds. */
export function holdsWork(folder: string, base: string): boolean {
  const entry = entryOf(folder);
  // With no link or no entry, as when the repository has moved, git cannot say.
  if (!entry || !existsSync(entry)) return existsSync(folder) && readdirSync(folder).length > 0;
  if (!existsSync(join(entry, "index"))) return false;
  return (
    // A submodule that a person has checked out keeps its commits in the entry.
    existsSync(join(entry, "modules")) ||
    tryGit(folder, ["diff", "--cached", "--quiet", "HEAD"]) === undefined ||
    changesIn(folder, "HEAD").length > 0 ||
    personIn(folder, ["HEAD", "--not", base, "--branches"]) !== undefined
  );
}

/** What `git worktree remove --force` does, which would refuse one that holds submodules. */
export function removeWorktree(folder: string): void {
  const entry = entryOf(folder);
  if (entry) rmSync(entry, { recursive: true, force: true });
  rmSync(folder, { recursive: true, force: true });
}
