import { relative } from "node:path";
import { Command } from "commander";

/** The `subagent NAME` command, shared by `pnpm create` and `baton create` so that their flags agree. */
export function subagentCommand(template?: string): Command {
  return new Command("subagent")
    .description("Scaffold a subagent package")
    .argument("<name>", "lower-case words joined by hyphens")
    .option("--writes <role>", "the role of the stages that it edits", "schema")
    .option("--summary <text>", "its job, in one line")
    .option("--scope <scope>", "the npm scope to publish under")
    .option("--dir <folder>", "where to write it")
    .option("--json", "print the result as JSON")
    .option("--no-input", "never prompt")
    .addHelpText("after", "\nExample:\n  baton create subagent iceberg --writes storage --scope @acme")
    .action(async (name: string, { json, ...options }, command: Command) => {
      const { createSubagent } = await import("./create-subagent.ts");
      try {
        const folder = createSubagent({ ...options, name }, process.cwd(), template);
        const shown = relative(process.cwd(), folder);
        console.log(
          json
            ? JSON.stringify({ name, folder })
            : `Created ${shown}. Install its dependencies, then run its tests.`,
        );
      } catch (error) {
        command.error((error as Error).message, { exitCode: 2 });
      }
    });
}
