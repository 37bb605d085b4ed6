import type { Command } from "commander";
import { lazy } from "../lazy.ts";

const actions = () => import("../actions/inspect.ts");

export function addInspectCommands(program: Command): void {
  program.command("show").description("Show a run's report").argument("<run>").action(lazy(actions, "show"));

  program
    .command("diff")
    .description("Show what a run changed, in every repository")
    .argument("<run>")
    .action(lazy(actions, "diff"));

  program.command("runs").description("List the runs, newest first").action(lazy(actions, "runs"));

  program
    .command("discard")
    .description("Delete a run, with its branches and worktrees")
    .argument("<run>")
    .action(lazy(actions, "discard"));
}
