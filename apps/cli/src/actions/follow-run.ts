import { Interrupted } from "@baton-orchestrator/repos";
import { blankReport, type Host, interrupted, type RunReport } from "@baton-orchestrator/runtime";
import type { Cluster } from "@baton-orchestrator/temporal";
import { ask } from "../ask.ts";
import { relayToServer } from "../child/relay.ts";
import { clusterOf } from "../cluster.ts";
import { type CommonFlags, canPrompt, exitCodes, explain, print } from "../output.ts";
import { progress } from "../render/progress.ts";
import { renderReport } from "../render/report.ts";
import { shipped } from "../shipped.ts";

type Runner = Pick<Cluster, "startRun" | "resumeRun">;

const notBegun: RunReport = {
  ...blankReport("", ""),
  status: "interrupted",
  error: { message: "Nothing had begun.", next: "Run the command again." },
};

/** Drives a run to its ending, with progress, questions and Ctrl-C. */
export async function followRun(
  root: string,
  flags: CommonFlags,
  begin: (runner: Runner, host: Host) => Promise<RunReport>,
): Promise<RunReport> {
  const display = progress();
  const relay = relayToServer();
  let latest: RunReport | undefined;
  const host: Host = {
    root,
    shipped,
    onEvent: (event) => {
      if (event.type === "run.saved") latest = event.report;
      display.onEvent(event);
      relay(event);
    },
  };
  let cluster: Cluster | undefined;
  let ending: RunReport | undefined;
  // Ctrl-C can come as the run ends by itself, and only one report may be printed.
  const finish = (report: RunReport, exitCode = exitCodes[report.status]) => {
    if (ending) return ending;
    ending = report;
    display.clear();
    print(flags, report, () => `\n${renderReport(report)}`);
    process.exitCode = exitCode;
    return report;
  };
  const cutShort = () => finish(latest ? interrupted(latest) : notBegun);
  // Every finished step is already saved, and the commands that are running die with this process.
  const stop = () => {
    // A worker's run does not, and ends as interrupted once the store has been told.
    if (cluster?.stop()) return;
    cutShort();
    process.stdout.write("", () => process.exit());
  };
  process.once("SIGINT", stop).once("SIGTERM", stop);

  try {
    cluster = await clusterOf(root);
    const runner: Runner = cluster ?? (await import("@baton-orchestrator/runtime/run"));
    let report = await begin(runner, host);
    while (report.missing.length > 0 && canPrompt(flags)) {
      display.clear();
      const answers = await ask(report.missing);
      if (!answers) break;
      report = await runner.resumeRun(host, report.run, { answers, examples: [], dismissed: {}, sites: [] });
    }
    return finish(report);
  } catch (error) {
    display.clear();
    if (error instanceof Interrupted) return cutShort();
    if (!latest) throw error;
    const { exitCode, ...problem } = explain(error);
    return finish(
      latest.status === "failed" ? latest : { ...latest, status: "failed", error: problem },
      exitCode,
    );
  } finally {
    process.off("SIGINT", stop).off("SIGTERM", stop);
  }
}
