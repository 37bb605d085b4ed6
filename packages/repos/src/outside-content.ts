import { existsSync, lstatSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { git, recordsOf, tryGit } from "./git.ts";
import { isLfsPointer, mostPointerBytes } from "./skip-rule.ts";

/**
 * Fills a worktree's submodules, from what the user's clone has of them. Nothing is fetched. Returns the
 * paths of those that stay empty, since the clone lacks the commit.
 */
export function fillSubmodules(clone: string, worktree: string, commit: string): string[] {
  if (!existsSync(join(worktree, ".gitmodules"))) return [];
  const links = recordsOf(git(clone, ["ls-tree", "-r", "-d", "-z", commit])).flatMap((record) => {
    const [, id, path] = /^160000 commit (\w+)\t(.*)$/s.exec(record) ?? [];
    return id && path ? { id, path } : [];
  });
  return links.flatMap(({ id, path }) => {
    const [source, folder] = [join(clone, path), join(worktree, path)];
    // Git cleans nothing inside a submodule's folder.
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    if (!existsSync(join(source, ".git")) || !copyCommit(source, folder, id)) return path;
    return fillSubmodules(source, folder, id).map((inner) => `${path}/${inner}`);
  });
}

/** Writes a commit's files into a plain folder, and touches neither the index nor the files of its clone. */
function copyCommit(clone: string, folder: string, commit: string): boolean {
  const scratch = mkdtempSync(join(tmpdir(), "baton-index-"));
  try {
    const env = { GIT_INDEX_FILE: join(scratch, "index") };
    const copy = ["checkout-index", "--all", `--prefix=${resolve(folder)}/`];
    const read = ["-c", "core.splitIndex=false", "read-tree", "--no-recurse-submodules", commit];
    return [read, copy].every((args) => tryGit(clone, args, { env }) !== undefined);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** The files that a worktree has only as Git LFS pointers. */
export function lfsPointersIn(worktree: string): string[] {
  return recordsOf(git(worktree, ["ls-files", "-z", "--", ":(attr:filter=lfs)"])).filter((path) => {
    const stats = lstatSync(join(worktree, path), { throwIfNoEntry: false });
    return (
      stats?.isFile() && stats.size <= mostPointerBytes && isLfsPointer(readFileSync(join(worktree, path)))
    );
  });
}
