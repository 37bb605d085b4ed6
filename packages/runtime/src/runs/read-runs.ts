import { resolve } from "node:path";
import { gitBytes, type StageConfig } from "@baton-orchestrator/repos";
import { RunFolder, type RunReport, type StoredEvent } from "./run-folder.ts";

export function readRun(root: string, id: string): RunReport {
  return RunFolder.open(root, id).readReport();
}

/** What has happened in a run so far, oldest first. */
export function readEvents(root: string, id: string): StoredEvent[] {
  return RunFolder.open(root, id).readEvents();
}

/** The stages as they stood when a run began. */
export function readStages(root: string, id: string): StageConfig[] {
  return RunFolder.open(root, id).readSetup().config.stages;
}

/** A run's diff in each repository, with paths that start with the repository's name. */
export function diffRun(
  root: string,
  id: string,
  colour: boolean,
): { repo: string; branch: string; diff: Buffer }[] {
  const folder = RunFolder.open(root, id);
  const { repos } = folder.readSetup().config;
  return folder.readReport().changes.map(({ repo, branch, base, head }) => {
    const flags = [
      "--no-ext-diff",
      "--no-textconv",
      `--color=${colour ? "always" : "never"}`,
      `--src-prefix=a/${repo}/`,
      `--dst-prefix=b/${repo}/`,
    ];
    return {
      repo,
      branch,
      diff: gitBytes(resolve(root, repos[repo]?.path ?? ""), [
        "-c",
        "core.quotePath=false",
        "diff",
        ...flags,
        base,
        head,
      ]),
    };
  });
}
