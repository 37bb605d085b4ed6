import { type Command, Option } from "commander";
import { lazy } from "../lazy.ts";

const examples = `
Examples:
  baton publish r3f9a2c1 --dry-run
  baton publish r3f9a2c1
  baton publish r3f9a2c1 --override "freeze=Agreed with the on-call engineer"

Run it again when the base has moved. It redoes the change, and updates the same pull requests.`;

export function addPublishCommand(program: Command): void {
  program
    .command("publish")
    .description("Push a run's branches and open linked pull requests, or write patches")
    .argument("<run>")
    .option("--dry-run", "show what would be pushed and written, and send nothing")
    .option("--draft", "open drafts; an unverified run needs this")
    .option("--with-values", "put example values and sample rows in the descriptions")
    .addOption(
      new Option("--override <gate=reason>", "go past a gate that is not clear; may repeat")
        .argParser((value, earlier: string[] = []) => [...earlier, value])
        .conflicts("dryRun"),
    )
    .option("--no-hooks", "skip the clones' pre-push hooks")
    .addHelpText("after", examples)
    .action(lazy(() => import("../actions/publish.ts"), "publish"));
}
