import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gitEnvironment, locateRemotes, type Remote } from "@baton-orchestrator/forges";
import { git, gitBytes, readConfig, remoteOf, tryGit } from "@baton-orchestrator/repos";
import type { Setup } from "@baton-orchestrator/runtime/host";
import { UsageError } from "@baton-orchestrator/sdk/host";
import type { Site } from "../site.ts";
import { Unreachable } from "../store/database.ts";
import type { Bundle } from "../store/run-store.ts";

const mostBundleBytes = 100 * 1024 ** 2;
const fetchTimeoutMs = 300_000;

/** Moves a run's commits between this machine's clones and the store, as git bundles. Nothing is pushed. */
export class Commits {
  constructor(
    readonly site: Site,
    readonly setup: Setup,
  ) {}

  cloneOf(repo: string): string {
    const path = this.site.repos[repo]?.path;
    if (path) return resolve(this.site.root, path);
    throw new UsageError(
      `The run needs the repository "${repo}", which baton.yaml in ${this.site.root} does not list.`,
      "Bring that file up to date, and clone the repository there.",
    );
  }

  baseOf(repo: string): string {
    return this.setup.bases[repo]?.commit ?? "";
  }

  /** All of a commit that the run's base lacks. Of the base itself, all that its remote lacks. */
  async pack(repo: string, tip: string): Promise<Bundle[]> {
    if (await this.site.store.hasBundle(repo, tip)) return [{ repo, tip }];
    const [clone, base] = [this.cloneOf(repo), this.baseOf(repo)];
    const remote = tip === base ? remoteOf(repo, clone, this.site.repos[repo]?.remote) : undefined;
    const known = tip === base ? (remote ? ["--not", `--remotes=${remote}`] : []) : [`^${base}`];
    const size = Number(git(clone, ["rev-list", "--objects", "--disk-usage", tip, ...known]));
    if (size === 0) return [];
    if (size > mostBundleBytes)
      throw new UsageError(
        `${clone} has ${Math.round(size / 1024 ** 2)} MB of commits that its remote lacks. At most 100 MB can travel with a run.`,
        "Push the base branch to a remote that the workers fetch from, and keep large files out of the change.",
      );
    // A bundle must name a ref.
    const ref = `refs/baton/bundle-${randomUUID()}`;
    git(clone, ["update-ref", ref, tip]);
    try {
      return [{ repo, tip, content: gitBytes(clone, ["bundle", "create", "--quiet", "-", ref, ...known]) }];
    } finally {
      git(clone, ["update-ref", "-d", ref]);
    }
  }

  /** Gives this machine's clone a commit of the run, or its base. No branch moves. */
  async receive(repo: string, tip: string): Promise<void> {
    const clone = this.cloneOf(repo);
    if (has(clone, tip)) return;
    const bundle = await this.site.store.bundle(repo, tip);
    if (!bundle)
      return fetchCommit(
        locateRemotes(this.site.root, readConfig(this.site.root))[repo] ?? { folder: clone },
        tip,
      );
    for (const commit of prerequisitesOf(bundle)) await this.receive(repo, commit);
    unbundle(clone, bundle);
  }

  /** All that has travelled for the run, as far as it can be had. A redo's earlier base may be gone. */
  async receiveAll(): Promise<void> {
    for (const { repo, tip } of await this.site.store.tipsOf(this.setup.run))
      await this.receive(repo, tip).catch((error) => {
        if (error instanceof Unreachable || !(error instanceof UsageError)) throw error;
      });
  }
}

/** With all that it reaches: a killed fetch can leave a commit without its files. */
const has = (clone: string, commit: string) =>
  tryGit(clone, ["rev-list", "--objects", "--quiet", commit, "--not", "--all"]) !== undefined;

function prerequisitesOf(bundle: Buffer): string[] {
  const header = bundle.toString("latin1", 0, bundle.indexOf("\n\n"));
  return header.match(/(?<=^-)[0-9a-f]{40,}/gm) ?? [];
}

function fetchCommit({ folder: clone, remote, forge }: Remote, commit: string): void {
  // A shallow or single-branch clone gets only by name what its usual fetch leaves out.
  for (const wanted of remote ? [[remote], [remote, commit]] : []) {
    tryGit(clone, ["fetch", "--quiet", "--no-tags", "--no-write-fetch-head", ...wanted], {
      timeoutMs: fetchTimeoutMs,
      env: gitEnvironment(forge),
    });
    if (has(clone, commit)) return;
  }
  throw new UsageError(
    `${clone} lacks the commit ${commit.slice(0, 12)}, and ${remote ? `could not fetch it from ${remote}` : "has no remote"}.`,
    "See that git fetch works there, from the remote that the run was started with.",
  );
}

function unbundle(clone: string, bundle: Buffer): void {
  const scratch = mkdtempSync(join(tmpdir(), "baton-bundle-"));
  try {
    writeFileSync(join(scratch, "bundle"), bundle);
    git(clone, ["bundle", "unbundle", join(scratch, "bundle")]);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
