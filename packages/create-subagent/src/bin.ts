import { Command } from "commander";
import { subagentCommand } from "./index.ts";

await new Command("pnpm create").addCommand(subagentCommand()).parseAsync();
