import { Argument, type Command } from "commander";
import type { Kind } from "../actions/list.ts";
import { lazy } from "../lazy.ts";

export function addListCommand(program: Command): void {
  program
    .command("list")
    .description("List what is loaded, and from where")
    .addArgument(
      new Argument("<kind>").choices([
        "workflows",
        "subagents",
        "knowledge",
        "gates",
        "plugins",
      ] satisfies Kind[]),
    )
    .action(lazy(() => import("../actions/list.ts"), "list"));
}
