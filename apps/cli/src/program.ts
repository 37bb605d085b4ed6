// Everything that this file imports is loaded by every command, `--help` included. So a file in commands/ only
// defines its command, and loads the work from actions/ when it is run.
import { createCommand } from "@baton-orchestrator/create-subagent";
import { Command } from "commander";
import { addAuditCommand } from "./commands/audit.ts";
import { addDemoCommand } from "./commands/demo.ts";
import { addDoctorCommand } from "./commands/doctor.ts";
import { addExportCommand } from "./commands/export.ts";
import { addInitCommand } from "./commands/init.ts";
import { addInspectCommands } from "./commands/inspect.ts";
import { addListCommand } from "./commands/list.ts";
import { addMcpCommand } from "./commands/mcp.ts";
import { addModelCommand } from "./commands/model.ts";
import { addPublishCommand } from "./commands/publish.ts";
import { addRunCommands } from "./commands/run.ts";
import { addSchemasCommand } from "./commands/schemas.ts";
import { addServeCommand } from "./commands/serve.ts";
import { addStatsCommands } from "./commands/stats.ts";
import { addWorkerCommand } from "./commands/worker.ts";
import { scaffoldAssets, version } from "./shipped.ts";

const examples = `
Examples:
  baton demo
  baton init registry service warehouse
  baton run "Add coupon_code (string) to orders, from the app database, like currency"
  baton audit

Exit codes: 0 planned or done, 1 failed or a gap found, 2 wrong usage or config,
3 needs input, 4 blocked or already there, 130 interrupted.`;

export const program = new Command("baton")
  .description("Carries a change through every stage of a data pipeline, with proof.")
  .version(version)
  .addHelpText("after", examples)
  .configureOutput({ outputError: () => {} })
  .exitOverride();

for (const add of [
  addDemoCommand,
  addInitCommand,
  addRunCommands,
  addPublishCommand,
  addStatsCommands,
  addAuditCommand,
  addInspectCommands,
  addListCommand,
  addModelCommand,
  addExportCommand,
  addServeCommand,
  addMcpCommand,
  addWorkerCommand,
  addSchemasCommand,
  addDoctorCommand,
])
  add(program);
for (const command of program.commands)
  command.option("--json", "print one JSON document").option("--no-input", "never prompt");
program.addCommand(createCommand(scaffoldAssets, program));
