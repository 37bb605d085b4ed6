import type { Change, Report } from "@baton-orchestrator/core";
import type { Remote } from "@baton-orchestrator/forges";
import { coreOf } from "@baton-orchestrator/precedent/lineage";
import { tryGit } from "@baton-orchestrator/repos";
import type { OpenWork } from "@baton-orchestrator/sdk";
import type { Context } from "../context.ts";
import { hasLanded } from "../publish/has-landed.ts";
import { readPublication } from "../publish/publication.ts";
import { listRuns } from "../runs/list-runs.ts";
import { resolveBases } from "../runs/resolve-bases.ts";
import { RunFolder, type Setup } from "../runs/run-folder.ts";
import { entitiesOf, filesOf } from "./subject.ts";

const hasBegun = ({ changes, phases }: Report) =>
  changes.length > 0 || phases.some(({ attempts }) => attempts > 0);

/** The workspace's other runs on a run's entities that are at work, or hold work that has not been merged. */
export function otherRuns(
  { root, setup }: Context,
  own: Report,
  remotes: Record<string, Remote>,
): OpenWork[] {
  // Once a run has begun its base stays put, and another's work may have been merged since.
  let tips: Setup["bases"] | undefined = hasBegun(own) ? undefined : setup.bases;
  const tipOf = (repo: string) => {
    tips ??= resolveBases(root, setup.config, setup.mode);
    return tips[repo]?.commit ?? "";
  };

  const wanted = new Set(entitiesOf(own).map((entity) => coreOf(entity)));
  return listRuns(root).flatMap(({ run, status, startedAt }): OpenWork[] => {
    const isEarlier = startedAt < setup.startedAt;
    // Of two that have both begun, the earlier goes first. Otherwise each would wait for the other.
    if (run === own.run || startedAt === "" || status === "planned" || (hasBegun(own) && !isEarlier))
      return [];
    const folder = RunFolder.open(root, run);
    const report = folder.readReport();
    const entities = entitiesOf(report);
    // Before git is asked anything, since a workspace may keep thousands of runs.
    if (!entities.some((entity) => wanted.has(coreOf(entity)))) return [];
    const isPending = (change: Change) => {
      const remote = remotes[change.repo];
      // Once it has a pull request, the forge knows best.
      if (!remote || (remote.forge && readPublication(folder)?.repos[change.repo]?.pullRequest)) return false;
      return hasBranch(remote.folder, change) && !hasLanded(remote.folder, run, change, tipOf(change.repo));
    };
    const isAtWork =
      (report.status === "running" && folder.readSetup().mode === "run" && (isEarlier || hasBegun(report))) ||
      report.phases.some((phase) => phase.status === "needs-input");
    if (!isAtWork && !report.changes.some(isPending)) return [];
    const files = async () => filesOf(report);
    return [{ kind: "run", id: run, title: report.request, entities, files }];
  });
}

const hasBranch = (folder: string, { branch }: Change) =>
  tryGit(folder, ["show-ref", "--verify", "--quiet", `refs/heads/${branch}`]) !== undefined;
