import { setTimeout as delay } from "node:timers/promises";
import type { Change } from "@baton-orchestrator/core";
import {
  connectForge,
  type Forge,
  gitEnvironment,
  type PullRequest,
  type Remote,
  requireToken,
} from "@baton-orchestrator/forges";
import { resolveBase, tryGit } from "@baton-orchestrator/repos";
import { readEarlierWork } from "./earlier-work.ts";
import { hasLanded } from "./has-landed.ts";
import { requireOwnBranch } from "./pushes.ts";
import { remotesOf } from "./remotes-of.ts";
import type { Session } from "./session.ts";
import { Stop } from "./stop.ts";

/** How one repository stands today, here and on its forge. */
export interface Standing {
  repo: string;
  folder: string;
  baseBranch: string;
  /** Where the base is now. */
  tip: string;
  /** Absent if the repository has no forge, or no part in the change. */
  outlet?: { forge: Forge; remote: string; env: Record<string, string> };
  pullRequest?: PullRequest;
  isMerged: boolean;
  /** The base could not be fetched. */
  warning?: string;
}

/** A repository's part of the change that is still to merge. `lease` is its branch's tip on the remote. */
export type Parcel = Standing & { change: Change; lease: string | undefined };
export type HostedParcel = Parcel & Required<Pick<Standing, "outlet">>;

export const isHosted = (parcel: Parcel): parcel is HostedParcel => parcel.outlet !== undefined;

export interface Survey {
  standings: Standing[];
  parcels: Parcel[];
  /** The repositories whose base is no longer what the change was proved on. */
  moved: string[];
}

/** Looks at every repository, and stops where a branch is no longer Baton's own. */
export async function survey(session: Session, changes: readonly Change[]): Promise<Survey> {
  const setup = session.folder.readSetup();
  const changeOf = (repo: string) => changes.find((change) => change.repo === repo);
  const standings: Standing[] = [];
  for (const [repo, remote] of Object.entries(remotesOf(session.host.root, setup)))
    standings.push(await standingOf(session, repo, remote, changeOf(repo)));
  session.result.merged = standings.filter(({ isMerged }) => isMerged).map(({ repo }) => repo);

  const parcels = standings.flatMap((standing) => {
    const change = changeOf(standing.repo);
    return change && !standing.isMerged
      ? { ...standing, change, lease: requireOwnBranch(session, standing, change) }
      : [];
  });
  const isMoved = ({ repo, folder, tip, isMerged }: Standing) => {
    if (tip === setup.bases[repo]?.commit) return false;
    const head = changeOf(repo)?.head;
    // A base that has gained this change and nothing else is just what was proved.
    const treeOf = (commit: string) => tryGit(folder, ["rev-parse", `${commit}^{tree}`]);
    return !(isMerged && head && treeOf(head) === treeOf(tip));
  };
  return { standings, parcels, moved: standings.filter(isMoved).map(({ repo }) => repo) };
}

/** The pull request is read before the base is fetched, which so has whatever is said to be merged. */
async function standingOf(
  { host, folder: run, journal, options }: Session,
  repo: string,
  { folder, remote, base, forge: address }: Remote & { base?: string },
  change: Change | undefined,
): Promise<Standing> {
  const published = journal.of(repo);
  if (published && !address)
    throw new Stop({
      message: `${repo} was published to a forge, and now has none.`,
      next: "Restore its remote, or its forge in baton.yaml.",
    });
  const hasOutlet = address && remote && (change || published);
  if (hasOutlet && !options.dryRun) requireToken(address);

  const env = gitEnvironment(address);
  const sleep = (ms: number) => {
    host.onStep(`Waiting ${Math.ceil(ms / 1000)} s for the forge of ${repo}`);
    return delay(ms);
  };
  const outlet = hasOutlet ? { forge: await connectForge(address, { sleep }), remote, env } : undefined;
  const pullRequest = await (published?.pullRequest
    ? outlet?.forge.read(published.pullRequest.number)
    : published && outlet?.forge.findByBranch(published.branch, run.readSetup().startedAt));

  const { commit: tip, ref, note } = resolveBase(repo, folder, base, true, { remote, env });
  const baseBranch = remote && ref.startsWith(`${remote}/`) ? ref.slice(remote.length + 1) : ref;
  // A patch may have been applied, or a closed pull request merged, by hand.
  const isMerged =
    readEarlierWork(run)?.merged.includes(repo) ||
    pullRequest?.state === "merged" ||
    (pullRequest?.state !== "open" && change !== undefined && hasLanded(folder, run.id, change, tip));
  return { repo, folder, baseBranch, tip, outlet, pullRequest, isMerged, warning: note };
}
