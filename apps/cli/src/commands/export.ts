import { Argument, type Command } from "commander";
import type { Format } from "../export/formats.ts";
import { lazy } from "../lazy.ts";

const help = `
Examples:
  baton export skills --out .agents/skills
  baton export claude --out .claude/agents
  baton export agents-md --out . --check

Exit codes: 0 up to date, 1 a copy is not, 2 wrong usage or config.`;

export function addExportCommand(program: Command): void {
  program
    .command("export")
    .description("Write the subagents and their knowledge for another agent platform")
    .addArgument(new Argument("<format>").choices(["skills", "claude", "agents-md"] satisfies Format[]))
    .requiredOption("--out <folder>", "where the copies go")
    .option("--check", "write nothing, and name each copy that is stale, missing or left over")
    .addHelpText("after", help)
    .action(lazy(() => import("../actions/export.ts"), "exportTo"));
}
