import type { Command } from "commander";
import { lazy } from "../lazy.ts";

const help = `
It listens on 127.0.0.1 only, and prints a link that holds its token. To choose the token, set BATON_CONSOLE_TOKEN.

Examples:
  baton serve
  baton serve --public-origin https://baton.example.com --user-header X-Forwarded-Email`;

export function addServeCommand(program: Command): void {
  program
    .command("serve")
    .description("Open the web console")
    .option("--port <number>", "the port; 0 takes a free one", "7417")
    .option("--max-runs <number>", "how many runs it works on at once", "4")
    .option("--public-origin <url>", "where an authenticating proxy serves it")
    .option("--user-header <name>", "the header in which that proxy names the user")
    .addHelpText("after", help)
    .action(lazy(() => import("../actions/serve.ts"), "serve"));

  program
    .command("serve-reader", { hidden: true })
    .description("Read requests for the console that started it")
    .action(lazy(() => import("../child/reader.ts"), "answerServer"));
}
