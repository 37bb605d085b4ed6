import { resolve } from "node:path";
import { gitBytes } from "@baton-orchestrator/repos";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { RunFolder, type RunReport } from "./run-folder.ts";

export function readRun(root: string, id: string): RunReport {
  return RunFolder.open(root, id).readReport();
}

/** Every run, newest first. */
export function listRuns(root: string) {
  return RunFolder.all(root)
    .map((folder) => {
      try {
        const { run, status, verified, workflow, request } = folder.readReport();
        return { run, status, verified, workflow, request, startedAt: folder.readSetup().startedAt };
      } catch (error) {
        // One that cannot be read must not hide the others. `baton show` says what is wrong with it.
        if (!(error instanceof UsageError)) throw error;
        return {
          run: folder.id,
          status: "failed",
          verified: false,
          workflow: null,
          request: "",
          startedAt: "",
        };
      }
    })
    .sort((a, b) => b.startedAt.localeCompare(a.startedAt));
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
