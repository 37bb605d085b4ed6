import type { Change } from "@baton-orchestrator/core";
import { git, planMove, pushBranch, remoteTip, tryGit } from "@baton-orchestrator/repos";
import type { Session } from "./session.ts";
import { Stop } from "./stop.ts";
import type { HostedParcel, Standing } from "./survey.ts";

const leftToPeople = (run: string) =>
  `Baton never overwrites a person's work. Finish these pull requests by hand, or start again after: baton discard ${run}`;

/**
 * Stops unless a branch is Baton's alone, here and on the remote, and can be pushed with nothing else.
 * Returns its tip on the remote, which is the lease for the next push.
 */
export function requireOwnBranch(
  { journal, report }: Session,
  standing: Standing,
  { branch, base, head }: Change,
): string | undefined {
  const { repo, folder, baseBranch, tip, outlet, pullRequest, warning } = standing;
  // A redo that is under way has moved the branch off that base, and watches it itself.
  const local = report.status === "done" ? planMove(folder, branch, base, head) : undefined;
  if (local && "refusal" in local && local.byPerson)
    throw new Stop({
      message: local.refusal,
      next: `Push that branch yourself. Or keep the commit on a branch of your own, delete ${branch}, and publish again.`,
    });
  if (!outlet) return undefined;
  if (pullRequest?.state === "closed")
    throw new Stop({
      message: `${pullRequest.url} was closed without being merged.`,
      next: `Reopen it and publish again, or drop the change with: baton discard ${journal.run}`,
    });

  const { remote } = outlet;
  const found = remoteTip({ ...outlet, folder, branch });
  journal.settlePush(repo, found);
  const pushed = journal.of(repo)?.head;
  if (found && found !== pushed)
    throw new Stop({
      message: `Someone has committed to ${branch} of ${repo}: on ${remote} it is at ${found.slice(0, 12)}, ${pushed ? `and Baton last pushed ${pushed.slice(0, 12)}` : "which Baton never pushed"}.`,
      next: leftToPeople(journal.run),
    });

  if (warning)
    throw new Stop({ message: warning, next: `See why with git fetch ${remote}, then publish again.` });
  if (
    tryGit(folder, ["merge-base", "--is-ancestor", tip, `refs/remotes/${remote}/${baseBranch}`]) === undefined
  )
    throw new Stop({
      message: `${baseBranch} of ${repo} has commits that are on no such branch of ${remote}, and they would be pushed with the change.`,
      next: `Push ${baseBranch} yourself, or set repos.${repo}.base in baton.yaml to a branch that ${remote} has.`,
    });
  return found;
}

/** Writes down the push before it is made, so that its commits are known for Baton's whenever they arrive. */
export async function push(
  { host, journal, options, result, ...session }: Session,
  parcel: HostedParcel,
): Promise<void> {
  const { repo, folder, baseBranch, outlet, lease } = parcel;
  const { branch, base, head } = parcel.change;
  const hooks = options.hooks && session.folder.readSetup().checks;
  if (options.hooks && !hooks)
    result.warnings.push(`${repo}: no pre-push hook was run, since the run has --no-checks.`);
  host.onStep(`Pushing ${repo}`);
  const commits = git(folder, ["rev-list", "--reverse", `${base}..${head}`]).split("\n");
  journal.beginPush(repo, { remote: outlet.remote, baseBranch, branch }, { base, head }, commits);
  const refusal = await pushBranch({ ...outlet, folder, branch, head, lease, hooks });
  if (!refusal) return journal.settlePush(repo, head);
  const next = {
    lease: leftToPeople(journal.run),
    hook: "Mend what it found and publish again, or skip it with --no-hooks.",
    server: "Put that right on the forge, then publish again.",
    git: "Check the network and your access to the repository, then publish again.",
  }[refusal.by];
  throw new Stop({ message: `${repo} was not pushed. ${refusal.message}`, next });
}
