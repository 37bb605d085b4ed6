import { CommanderError } from "commander";
import { keepLogsFromServer } from "./child/relay.ts";
import { program } from "./program.ts";

keepLogsFromServer();

// A user can do nothing about a bundled library's use of an old Node API.
process.noDeprecation ||= !process.env.BATON_DEBUG;

// A reader such as `head` may leave before the output ends.
process.stdout.on("error", () => process.exit());

// The two common flags are also taken before the command's name.
const args = process.argv.slice(2);
const leading = args.findIndex((arg) => arg !== "--json" && arg !== "--no-input");

program
  .parseAsync([...args.slice(leading), ...args.slice(0, leading)], { from: "user" })
  .catch(async (error) => {
    if (error instanceof CommanderError && /^commander\.(help|version)/.test(error.code)) {
      process.exitCode = error.exitCode === 0 ? 0 : 2;
    } else {
      const { fail } = await import("./fail.ts");
      fail(error);
    }
  });
