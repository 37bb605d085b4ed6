// `baton --help` loads this file, so the generators are imported only when one runs.
import { Command } from "commander";
import type { Assets, Flags, Kind } from "./plan.ts";

const help = `
Examples:
  baton create subagent iceberg --writes storage --scope @acme
  baton create workflow declare --subagents schema,storage
  baton create gate hold
  baton create knowledge storage/house-rules`;

/** The `create` command, shared by `pnpm create` and `baton create` so that their flags agree. */
export function createCommand(assets: Assets, parent?: Command): Command {
  const create = new Command("create");
  if (parent) create.copyInheritedSettings(parent);
  create
    .description("Start a subagent, a workflow, a gate or a knowledge file")
    .addHelpText("afterAll", help);

  const add = (kind: Kind, description: string, name = "lower-case words joined by hyphens") =>
    create
      .command(kind)
      .description(description)
      .argument("<name>", name)
      .action(async (given: string, flags: Flags) =>
        (await import("./create.ts")).create(kind, given, flags, assets),
      );
  add("subagent", "Scaffold a subagent's package, with its tests")
    .option("--writes <role>", "the role of the stages that it edits", "schema")
    .option("--summary <text>", "its job, in one line")
    .option("--scope <scope>", "the npm scope to publish under");
  add("workflow", "Start a workflow template")
    .option("--subagents <names>", "who works, in order and with commas between", "schema,storage")
    .option("--summary <text>", "its job, in one line");
  add("gate", "Start a gate, which needs no build");
  add("knowledge", "Start a knowledge file", "DOMAIN/NAME, such as storage/house-rules");
  for (const command of create.commands)
    command
      .option("--dir <folder>", "the folder to write into")
      .option("--json", "print one JSON document")
      .option("--no-input", "never prompt");
  return create;
}
