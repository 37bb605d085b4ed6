import { UsageError } from "@baton-orchestrator/sdk/host";
import { tryGit } from "./git.ts";
import { remoteOf } from "./remote.ts";

/** The commit that a run starts from in one repository. */
export interface Base {
  commit: string;
  /** The branch that it was taken from. */
  ref: string;
  note?: string | undefined;
}

const usualDefaults = ["main", "master", "trunk", "develop"];
const fetchTimeoutMs = 60_000;

/**
 * The configured branch, or else the remote's default branch, or else the local one. With `fetch`,
 * the remote is asked first, since a clone's idea of its default branch and its tip goes stale.
 */
export function resolveBase(
  name: string,
  folder: string,
  configured: string | undefined,
  fetch: boolean,
  access: { remote?: string; env?: Record<string, string> } = {},
): Base {
  const ask = (...args: string[]) => tryGit(folder, args, { timeoutMs: fetchTimeoutMs, env: access.env });
  const commitOf = (ref: string) =>
    ask("rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);
  const remote = remoteOf(name, folder, access.remote);

  let branch = configured;
  let note: string | undefined;
  let advertisedTip: string | undefined;
  if (remote && fetch) {
    const advertised = ask("ls-remote", "--symref", remote, configured ? `refs/heads/${configured}` : "HEAD");
    branch ??= /^ref: refs\/heads\/(\S+)/.exec(advertised ?? "")?.[1];
    const tip = /^[0-9a-f]{40,}/m.exec(advertised ?? "")?.[0];
    const refspec = `+refs/heads/${branch}:refs/remotes/${remote}/${branch}`;
    const failed =
      branch &&
      tip &&
      ask("fetch", "--quiet", "--no-tags", "--no-write-fetch-head", remote, refspec) === undefined;
    // Another run's fetch may have held the tracking branch, and then the commit has still arrived.
    if (failed) advertisedTip = commitOf(tip);
    if (advertised === undefined || (failed && !advertisedTip))
      note = `${name}: ${remote} could not be fetched, so the base may be out of date.`;
  }
  if (remote)
    branch ??= ask("symbolic-ref", "--quiet", `refs/remotes/${remote}/HEAD`)?.slice(
      `refs/remotes/${remote}/`.length,
    );

  const [head, currentRef] = ask("rev-parse", "HEAD", "--symbolic-full-name", "HEAD")?.split("\n") ?? [];
  const current = currentRef?.replace(/^refs\/heads\//, "");
  const isUsual = current !== undefined && usualDefaults.includes(current);
  if (!isUsual && current !== "HEAD") branch ??= usualDefaults.find((each) => commitOf(`refs/heads/${each}`));
  branch ??= current ?? "HEAD";

  const local = branch === current ? head : (commitOf(`refs/heads/${branch}`) ?? commitOf(branch));
  const fetched =
    advertisedTip ?? (remote && branch !== "HEAD" ? commitOf(`refs/remotes/${remote}/${branch}`) : undefined);
  const localIsAhead = local && fetched && ask("merge-base", "--is-ancestor", fetched, local) !== undefined;
  if (fetched && !localIsAhead) return { commit: fetched, ref: `${remote}/${branch}`, note };
  if (local) return { commit: local, ref: branch, note };
  if (ask("rev-parse", "--git-dir") === undefined)
    throw new UsageError(
      `git refuses to read the repository "${name}".`,
      `See why with: git -C ${folder} status`,
    );
  throw new UsageError(
    `The repository "${name}" has no commit on ${branch}.`,
    `Commit its files, or set repos.${name}.base in baton.yaml.`,
  );
}
