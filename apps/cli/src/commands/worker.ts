import { type Command, InvalidArgumentError, Option } from "commander";
import { lazy } from "../lazy.ts";

const wholeNumber = (least: number, most: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
};

export function addWorkerCommand(program: Command): void {
  program
    .command("worker")
    .description("Take runs from the cluster's queue, until stopped")
    .option("--concurrency <runs>", "how many runs to drive at once", wholeNumber(1, 64), 1)
    .option(
      "--grace <seconds>",
      "how long runs may go on after Ctrl-C or SIGTERM",
      wholeNumber(0, 86_400),
      25,
    )
    // A worker starts itself with this for each turn.
    .addOption(new Option("--turn <run-turn-and-worker...>").hideHelp())
    .addHelpText("after", "\nIt needs `cluster` in baton.yaml.\n\nExample:\n  baton worker --concurrency 2")
    .action(lazy(() => import("../actions/worker.ts"), "worker"));
}
