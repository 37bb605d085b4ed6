import type { Command } from "commander";
import { lazy } from "../lazy.ts";

const statsHelp = `
Examples:
  baton stats
  baton stats --since 30d --offline --json`;

const draftsHelp = `
Examples:
  baton drafts
  baton drafts show d1a2b3c4
  baton drafts accept d1a2b3c4`;

export function addStatsCommands(program: Command): void {
  program
    .command("stats")
    .description("Show how many changes merged with no human edit")
    .option("--since <time>", "count runs from a date, or from some days or weeks ago: 2026-01-31, 30d, 12w")
    .option("--offline", "ask no forge and fetch nothing")
    .option("--refresh", "ask again about closed pull requests")
    .addHelpText("after", statsHelp)
    .action(lazy(() => import("../actions/stats.ts"), "stats"));

  const drafts = program
    .command("drafts")
    .description("Review the rules and knowledge that stats drafted from people's edits");
  drafts
    .addArgument(
      drafts.createArgument("[action]").choices(["list", "show", "accept", "reject"]).default("list"),
    )
    .argument("[draft]", "its id, or a start that only it has")
    .addHelpText("after", draftsHelp)
    .action(lazy(() => import("../actions/drafts.ts"), "drafts"));
}
