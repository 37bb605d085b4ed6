import { requireWorkspace } from "@baton-orchestrator/repos";
import { diffRun, discardRun, listRuns, readRun } from "@baton-orchestrator/runtime";
import type { Command } from "commander";
import { type CommonFlags, exitCodes, print } from "../output.ts";
import { renderReport } from "../render/report.ts";
import { printable, table, usesColour } from "../render/style.ts";

const root = () => requireWorkspace(process.cwd());

export function addInspectCommands(program: Command): void {
  program
    .command("show")
    .description("Show a run's report")
    .argument("<run>")
    .action((id: string, flags: CommonFlags) => {
      const report = readRun(root(), id);
      print(flags, report, () => renderReport(report, true));
      process.exitCode = exitCodes[report.status];
    });

  program
    .command("diff")
    .description("Show what a run changed, in every repository")
    .argument("<run>")
    .action((id: string, flags: CommonFlags) => {
      const diffs = diffRun(root(), id, !flags.json && usesColour(process.stdout));
      if (flags.json)
        print(
          flags,
          diffs.map((each) => ({ ...each, diff: each.diff.toString() })),
          String,
        );
      else if (diffs.length === 0) process.stderr.write("The run has changed nothing.\n");
      else process.stdout.write(Buffer.concat(diffs.map(({ diff }) => diff)));
    });

  program
    .command("runs")
    .description("List the runs, newest first")
    .action((flags: CommonFlags) => {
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
    });

  program
    .command("discard")
    .description("Delete a run, with its branches and worktrees")
    .argument("<run>")
    .action((id: string, flags: CommonFlags) => {
      const discarded = discardRun(root(), id);
      print(flags, discarded, () =>
        [`Discarded ${discarded.run}.`, ...discarded.branches.map((branch) => `  deleted ${branch}`)].join(
          "\n",
        ),
      );
    });
}
