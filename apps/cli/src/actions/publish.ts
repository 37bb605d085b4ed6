import { Interrupted, requireWorkspace } from "@baton-orchestrator/repos";
import { type PublishHost, publishRun } from "@baton-orchestrator/runtime/publish";
import { clusterOf } from "../cluster.ts";
import { fail } from "../fail.ts";
import { type CommonFlags, exitCodes, print } from "../output.ts";
import { progress } from "../render/progress.ts";
import { renderPublishing } from "../render/publishing.ts";
import { printable } from "../render/style.ts";
import { shipped } from "../shipped.ts";
import { pairsOf } from "./run.ts";

interface PublishFlags extends CommonFlags {
  dryRun?: boolean;
  draft?: boolean;
  withValues?: boolean;
  override?: string[];
  hooks: boolean;
}

export async function publish(id: string, flags: PublishFlags): Promise<void> {
  const { dryRun = false, draft = false, withValues = false, hooks } = flags;
  const overrides = pairsOf("--override", '"GATE=why this may go on"', flags.override);
  const display = progress();
  const host: PublishHost = {
    root: requireWorkspace(process.cwd()),
    shipped,
    onEvent: display.onEvent,
    onStep: (text) => {
      display.clear();
      process.stderr.write(`${printable(text)}\n`);
    },
  };
  const cluster = await clusterOf(host.root);
  // Every step is written down before it is taken, so there is nothing to finish first.
  const stop = () => {
    // A redo that a worker has ends as interrupted once the store has been told.
    if (cluster?.stop()) return;
    display.clear();
    fail(new Interrupted("Interrupted."));
    process.exit();
  };
  process.once("SIGINT", stop).once("SIGTERM", stop);

  const work = () =>
    publishRun(cluster?.hosting(host) ?? host, id, { dryRun, draft, withValues, hooks, overrides });
  const report = await (cluster?.withRun(id, work) ?? work()).finally(() => {
    display.clear();
    process.off("SIGINT", stop).off("SIGTERM", stop);
  });
  print(flags, report, () => `\n${renderPublishing(report)}`);
  process.exitCode = exitCodes[report.status];
}
