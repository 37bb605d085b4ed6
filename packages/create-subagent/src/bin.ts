import { Command } from "commander";
import { subagentCommand } from "./index.ts";

new Command("pnpm create").addCommand(subagentCommand()).parse();
