import { requireWorkspace } from "@baton-orchestrator/repos";
import { diffRun, discardRun, listRuns, readPullRequests, readRun } from "@baton-orchestrator/runtime";
import { clusterOf } from "../cluster.ts";
import { type CommonFlags, exitCodes, print } from "../output.ts";
import { renderReport } from "../render/report.ts";
import { printable, table, usesColour } from "../render/style.ts";

const root = () => requireWorkspace(process.cwd());

export async function show(id: string, flags: CommonFlags): Promise<void> {
  await (await clusterOf(root()))?.pull(id);
  const pullRequests = await readPullRequests(root(), id);
  const report = { ...readRun(root(), id), ...(pullRequests.length > 0 && { pullRequests }) };
  print(flags, report, () => renderReport(report, true));
  process.exitCode = exitCodes[report.status];
}

export async function diff(id: string, flags: CommonFlags): Promise<void> {
  await (await clusterOf(root()))?.pull(id);
  const diffs = diffRun(root(), id, !flags.json && usesColour(process.stdout));
  if (flags.json)
    print(
      flags,
      diffs.map((each) => ({ ...each, diff: each.diff.toString() })),
      String,
    );
  else if (diffs.length === 0) process.stderr.write("The run has changed nothing.\n");
  else process.stdout.write(Buffer.concat(diffs.map(({ diff }) => diff)));
}

export async function runs(flags: CommonFlags): Promise<void> {
  await (await clusterOf(root()))?.pullSummaries();
  const runs = listRuns(root());
  const rows = runs.map(({ run, status, startedAt, request }) => [
    run,
    status,
    startedAt.slice(0, 16).replace("T", " "),
    printable(request),
  ]);
  print(flags, runs, () =>
    runs.length > 0
      ? table(rows, ["run", "status", "started (UTC)", "request"], "")
      : "There are no runs yet.",
  );
}

export async function discard(id: string, flags: CommonFlags): Promise<void> {
  const cluster = await clusterOf(root());
  const discarded = cluster ? await cluster.discard(id) : discardRun(root(), id);
  const left = discarded.leftOnForges.map(({ repo, remote, branch, url = "" }) => [
    repo,
    `${remote}/${branch}`,
    printable(url),
  ]);
  print(flags, discarded, () =>
    [
      `Discarded ${discarded.run}.`,
      ...discarded.branches.map((branch) => `  deleted ${branch}`),
      ...(left.length > 0
        ? ["These stay on the forge. Close and delete any that is still open:", table(left)]
        : []),
    ].join("\n"),
  );
}
