import type { Report } from "@baton-orchestrator/core";
import { locateRemotes, type Remote } from "@baton-orchestrator/forges";
import { readConfig, runCommand, splitFile } from "@baton-orchestrator/repos";
import type { GateRun } from "@baton-orchestrator/sdk";
import { confinementOf } from "../confinement.ts";
import type { Context } from "../context.ts";
import { otherPullRequests } from "./other-pull-requests.ts";
import { otherRuns } from "./other-runs.ts";
import { personalFields } from "./personal-fields.ts";
import { entitiesOf, filesOf, itemsOf } from "./subject.ts";

/** What gates are told of a run. It comes from the report alone, so a finished run can be asked about too. */
export function gateRunOf(context: Context, report: Report): Omit<GateRun, "signal"> {
  const { root, base, config, setup, stageMap } = context;
  let located: Record<string, Remote> | undefined;
  const remotes = () => {
    // As the config has them today, since a forge is often named only after the first run.
    located ??= locateRemotes(root, readConfig(root));
    return located;
  };

  const sites = filesOf(report).map((file) => ({
    ...splitFile(file),
    stage: stageMap.placeOf(file)?.stage ?? "",
  }));
  const edits =
    sites.length > 0 ||
    report.phases.some(
      (phase) => phase.status !== "skipped" && context.subagent(phase).definition.writes.length > 0,
    );
  // A repair finds its sites only by running the checks, so it may touch any stage.
  const stages =
    edits && sites.length === 0 ? config.stages.map(({ name }) => name) : sites.map(({ stage }) => stage);
  const told = {
    id: report.run,
    request: report.request,
    workflow: report.workflow ?? "",
    items: itemsOf(report),
    entities: entitiesOf(report),
    edits,
    sites,
    stages: [...new Set(stages.filter(Boolean))],
    now: new Date(),
  };

  return {
    ...told,
    readBase: (repo, path) => {
      const entry = base.entryOf(`${repo}/${path}`);
      // Only a plain file: not a link or a submodule.
      return entry?.mode.startsWith("100") ? new TextDecoder().decode(base.blob(repo, entry.id)) : undefined;
    },
    forgeOf: (repo) => {
      const kind = remotes()[repo]?.forge?.kind;
      return kind === "forgejo" ? "gitea" : kind;
    },
    personalFields: () => personalFields(context, report),
    otherRuns: () => otherRuns(context, report, remotes()),
    otherPullRequests: async () => otherPullRequests(report.run, remotes()),
    exec: async (command, { timeoutMs }) => {
      if (!setup.checks) throw new Error("--no-checks runs no command.");
      const result = await runCommand(command, {
        cwd: root,
        timeoutMs,
        env: {
          BATON_RUN: told.id,
          BATON_WORKFLOW: told.workflow,
          BATON_ENTITIES: told.entities.join(","),
          BATON_STAGES: told.stages.join(","),
        },
        confinement: confinementOf(context, "command", { writable: [], frozen: [] }),
      });
      context.spent.commandsMs += result.durationMs;
      return result;
    },
  };
}
