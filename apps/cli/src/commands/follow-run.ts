import { blankReport, type Host, interrupted, type RunReport } from "@baton-orchestrator/runtime";
import { ask } from "../ask.ts";
import { type CommonFlags, canPrompt, exitCodes, explain, print } from "../output.ts";
import { progress } from "../render/progress.ts";
import { renderReport } from "../render/report.ts";
import { shipped } from "../shipped.ts";

type Runner = typeof import("@baton-orchestrator/runtime/run");

/** Drives a run to its ending, with progress, questions and Ctrl-C. */
export async function followRun(
  root: string,
  flags: CommonFlags,
  begin: (runner: Runner, host: Host) => Promise<RunReport>,
): Promise<RunReport> {
  const display = progress();
  let latest: RunReport | undefined;
  const host: Host = {
    root,
    shipped,
    onEvent: (event) => {
      if (event.type === "run.saved") latest = event.report;
      display.onEvent(event);
    },
  };
  const finish = (report: RunReport) => {
    display.clear();
    print(flags, report, () => `\n${renderReport(report)}`);
    process.exitCode = exitCodes[report.status];
    return report;
  };
  // Every finished step is already saved, and the commands that are running die with this process.
  const stop = () => {
    finish(interrupted(latest ?? blankReport("", "")));
    process.stdout.write("", () => process.exit());
  };
  process.once("SIGINT", stop).once("SIGTERM", stop);

  try {
    // Loaded only here, to keep LangGraph out of the other commands.
    const runner = await import("@baton-orchestrator/runtime/run");
    let report = await begin(runner, host);
    while (report.missing.length > 0 && canPrompt(flags)) {
      display.clear();
      const answers = await ask(report.missing);
      if (!answers) break;
      report = await runner.resumeRun(host, report.run, { answers, examples: [], dismissed: {} });
    }
    return finish(report);
  } catch (error) {
    display.clear();
    if (!latest) throw error;
    const { exitCode, message, next } = explain(error);
    if (message === "Interrupted.") return finish(interrupted(latest));
    const report = finish({
      ...latest,
      status: "failed",
      error: { message, next: `${next} The run can go on with: baton resume ${latest.run}` },
    });
    process.exitCode = exitCode;
    return report;
  } finally {
    process.off("SIGINT", stop).off("SIGTERM", stop);
  }
}
