import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { acquireLock } from "@baton-orchestrator/repos";
import type { RunFolder } from "@baton-orchestrator/runtime/host";
import { z } from "zod";
import type { Site } from "../site.ts";
import type { StoredFile } from "../store/run-store.ts";
import { type Place, toLocal, toStored } from "./portable.ts";

/** Worktrees, what commands wrote, locks, and drafts of files. */
const staysHere =
  /^(head|base|handoff|output|sandbox|agent\/attempt)(\/|$)|^(lock|queued|checkpoints\.db.*|mirror\..*)$|\.(lock|new|ready)$/;
const mostFileBytes = 32 * 1024 ** 2;

export const allFiles = /./;

/** For each handoff worktree: Baton's commit, and a child of it with a person's edits, or the same commit again. */
export const worktreesSchema = z.record(z.string(), z.object({ head: z.string(), edits: z.string() }));

const stateSchema = z.object({
  version: z.literal(1),
  /** The revision of the run from which its branches and worktrees were last rebuilt. */
  rebuilt: z.number().default(0),
  /** The revision whose files and commits are all here. */
  received: z.number().default(0),
  files: z.record(z.string(), z.object({ revision: z.number(), hash: z.string() })).default({}),
  /** Where this machine's branch was last put, in each repository. */
  branches: z.record(z.string(), z.object({ branch: z.string(), head: z.string() })).default({}),
  worktrees: worktreesSchema.default({}),
});

export type ChangedFile = StoredFile & { hash: string };

const hashOf = (content: Buffer | null) => (content ? createHash("sha1").update(content).digest("hex") : "");
const statePath = (folder: RunFolder) => join(folder.path, "mirror.json");

export const isMirror = (folder: RunFolder): boolean => existsSync(statePath(folder));

/** By rename, so that a reader finds the old file or the new one. */
export function replaceFile(path: string, content: Buffer | string): void {
  const draft = `${path}.${process.pid}.new`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, content);
  renameSync(draft, path);
}

/** A run's folder as a copy of its files in the store. Any file that the runtime adds to it travels too. */
export class Mirror {
  readonly state: z.infer<typeof stateSchema>;
  readonly place: Place;

  /** For a folder that no other process uses. */
  constructor(
    readonly site: Site,
    readonly folder: RunFolder,
  ) {
    const saved = isMirror(folder) ? JSON.parse(readFileSync(statePath(folder), "utf8")) : { version: 1 };
    this.state = stateSchema.parse(saved);
    this.place = { root: site.root, repos: site.repos, folder: folder.path };
  }

  /** Has the mirror to itself while `work` lasts, and keeps its state. */
  static async use<Result>(site: Site, folder: RunFolder, work: (mirror: Mirror) => Promise<Result>) {
    mkdirSync(folder.path, { recursive: true });
    const tryLock = () => acquireLock(join(folder.path, "mirror.lock"));
    let release = tryLock();
    // The holder may be this very process, so the wait must not block it.
    for (; !release; release = tryLock()) await delay(25);
    try {
      const mirror = new Mirror(site, folder);
      const before = JSON.stringify(mirror.state);
      return await work(mirror).finally(() => {
        const after = JSON.stringify(mirror.state);
        if (after !== before) replaceFile(statePath(folder), after);
      });
    } finally {
      release();
    }
  }

  async pull(names: RegExp): Promise<void> {
    const seen = Object.entries(this.state.files).map(([name, { revision }]) => [name, revision]);
    const files = await this.site.store.files(this.folder.id, names, Object.fromEntries(seen));
    // The setup comes last, since a folder that has one counts as a run.
    files.sort((a, b) => Number(a.name === "setup.json") - Number(b.name === "setup.json"));
    for (const { name, revision, content: stored } of files) {
      if (staysHere.test(name) || name.split("/").some((part) => /^\.{0,2}$/.test(part))) continue;
      const content = stored && toLocal(name, stored, this.place);
      if (content) replaceFile(join(this.folder.path, name), content);
      else rmSync(join(this.folder.path, name), { force: true });
      this.state.files[name] = { revision, hash: hashOf(content) };
    }
  }

  /** What has been written or deleted here since it was pulled or saved, and any file that is `always` wanted. */
  changes(names: RegExp, always: string[] = []): ChangedFile[] {
    const all = new Set([...this.#namesIn(""), ...Object.keys(this.state.files)]);
    return [...all].flatMap((name) => {
      const path = join(this.folder.path, name);
      const size = statSync(path, { throwIfNoEntry: false })?.size;
      if (!names.test(name) || (size ?? 0) > mostFileBytes) return [];
      const content = size === undefined ? null : readFileSync(path);
      const [known, hash] = [this.state.files[name], hashOf(content)];
      if (known?.hash === hash && !always.includes(name)) return [];
      return {
        name,
        hash,
        revision: known?.revision ?? 0,
        content: content && toStored(name, content, this.place),
      };
    });
  }

  markSaved(files: ChangedFile[], revision: number): void {
    for (const { name, hash } of files) this.state.files[name] = { revision, hash };
  }

  #namesIn(parent: string): string[] {
    return readdirSync(join(this.folder.path, parent), { withFileTypes: true }).flatMap((entry) => {
      const name = parent + entry.name;
      if (staysHere.test(name)) return [];
      return entry.isDirectory() ? this.#namesIn(`${name}/`) : entry.isFile() ? name : [];
    });
  }
}
