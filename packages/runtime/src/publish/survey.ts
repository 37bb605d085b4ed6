import type { Change } from "@baton-orchestrator/core";
import {
  connectForge,
  type Forge,
  gitEnvironment,
  type PullRequest,
  type Remote,
  requireToken,
} from "@baton-orchestrator/forges";
import { git, resolveBase, tryGit } from "@baton-orchestrator/repos";
import type { Setup } from "../runs/run-folder.ts";
import type { Publication } from "./publication.ts";
import { remotesOf } from "./remotes-of.ts";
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
  warning?: string;
}

interface Subject {
  root: string;
  setup: Setup;
  publication: Publication;
  changes: readonly Change[];
  /** Those known to be merged from an earlier redo. */
  merged: readonly string[];
  isDryRun: boolean;
  onWait(ms: number): Promise<void>;
}

/** Reads every repository's pull request, and then fetches its base, which so has whatever was merged. */
export async function survey(subject: Subject): Promise<Standing[]> {
  const standings: Standing[] = [];
  for (const [repo, remote] of Object.entries(remotesOf(subject.root, subject.setup)))
    standings.push(await standingOf(subject, repo, remote));
  return standings;
}

async function standingOf(
  subject: Subject,
  repo: string,
  located: Remote & { base?: string },
): Promise<Standing> {
  const { setup, publication, changes, merged, isDryRun, onWait } = subject;
  const { folder, remote, forge: address } = located;
  const change = changes.find((each) => each.repo === repo);
  const published = publication.repos[repo];
  const branch = (change ?? published)?.branch;
  if (published && !address)
    throw new Stop({
      message: `${repo} was published to a forge, and now has none.`,
      next: "Restore its remote, or its forge in baton.yaml.",
    });
  if (address && branch && !isDryRun) requireToken(address);

  const env = gitEnvironment(address);
  const outlet =
    address && remote && branch
      ? { forge: await connectForge(address, { sleep: onWait }), remote, env }
      : undefined;
  const pullRequest = await (published?.pullRequest
    ? outlet?.forge.read(published.pullRequest.number)
    : published && outlet?.forge.findByBranch(published.branch, setup.startedAt));

  const { commit: tip, ref, note } = resolveBase(repo, folder, located.base, true, { remote, env });
  const baseBranch = remote && ref.startsWith(`${remote}/`) ? ref.slice(remote.length + 1) : ref;
  // Patches that were applied keep their trailers.
  const isApplied = () =>
    git(folder, ["rev-list", "-1", `--grep=^Baton-Run: ${setup.run}$`, `${change?.base}..${tip}`]) !== "";
  const isMerged =
    merged.includes(repo) || (outlet ? pullRequest?.state === "merged" : Boolean(change && isApplied()));
  return { repo, folder, baseBranch, tip, outlet, pullRequest, isMerged, warning: note };
}

/** The repositories whose base is no longer what the run was proved on. */
export function movedIn(
  standings: readonly Standing[],
  { bases }: Setup,
  changes: readonly Change[],
): string[] {
  const isMoved = ({ repo, folder, tip, isMerged }: Standing) => {
    if (tip === bases[repo]?.commit) return false;
    const head = changes.find((change) => change.repo === repo)?.head;
    // A base that has gained this change and nothing else is just what was proved.
    const treeOf = (commit: string) => tryGit(folder, ["rev-parse", `${commit}^{tree}`]);
    return !(isMerged && head && treeOf(head) === treeOf(tip));
  };
  return standings.filter(isMoved).map(({ repo }) => repo);
}
