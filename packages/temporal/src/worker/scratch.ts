// A turn's files lie apart from `.baton/runs`, so a worker may share a workspace with people and other workers.
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { acquireLock, removeWorktree } from "@baton-orchestrator/repos";
import { RunFolder } from "@baton-orchestrator/runtime/host";
import type { Claim } from "../store/writes.ts";

const parentIn = (root: string) => join(root, ".baton", "turns");
const namesIn = (folder: string) => (existsSync(folder) ? readdirSync(folder) : []);

/** A folder for one claim, which is kept from `sweep` until it is released or the process dies. */
export function openScratch(root: string, { run, turn, number }: Claim): { path: string; release(): void } {
  const path = join(parentIn(root), `${run}-${turn}-${number}`);
  mkdirSync(parentIn(root), { recursive: true });
  writeFileSync(join(root, ".baton", ".gitignore"), "*\n");
  const release = acquireLock(`${path}.lock`);
  if (!release) throw new Error(`${path} is in use.`);
  mkdirSync(path);
  return { path, release };
}

/** Removes what finished and killed turns have left. */
export function sweep(root: string): void {
  for (const name of namesIn(parentIn(root)).filter((each) => !each.endsWith(".lock"))) {
    const path = join(parentIn(root), name);
    const release = acquireLock(`${path}.lock`);
    if (!release) continue;
    for (const { path: folder } of RunFolder.candidates(path))
      for (const side of ["head", "base", "handoff"])
        for (const repo of namesIn(join(folder, side)))
          if (existsSync(join(folder, side, repo, ".git"))) removeWorktree(join(folder, side, repo));
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
    release();
    rmSync(`${path}.lock`, { force: true });
  }
}
