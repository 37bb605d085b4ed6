import type { Command } from "commander";
import { lazy } from "../lazy.ts";

export function addInitCommand(program: Command): void {
  program
    .command("init")
    .description("Inspect repositories and write baton.yaml here")
    .argument("[repos...]", "their folders (default: those in this folder)")
    .option("--force", "replace an existing baton.yaml")
    .addHelpText("after", "\nExample:\n  baton init registry service warehouse")
    .action(lazy(() => import("../actions/init.ts"), "init"));
}
