import type { Command } from "commander";
import { lazy } from "../lazy.ts";

const help = `
An MCP client starts this command. For example:
  claude mcp add --transport stdio baton -- baton mcp --workspace ~/pipeline`;

export function addMcpCommand(program: Command): void {
  program
    .command("mcp")
    .description("Serve Baton to a coding agent, by MCP on standard input and output")
    .option("--workspace <folder>", "where to look for baton.yaml (default: the current folder)")
    .addHelpText("after", help)
    .action(lazy(() => import("../actions/mcp.ts"), "mcp"));
}
