import type { Command } from "commander";
import { lazy } from "../lazy.ts";

const help = `
Examples:
  baton audit
  baton audit orders refunds --json

Exit codes: 0 no gap, 1 a gap, 2 wrong usage or config.`;

export function addAuditCommand(program: Command): void {
  program
    .command("audit")
    .description("Find fields that stop partway or change type")
    .argument("[entities...]", "which to audit (default: all)")
    .addHelpText("after", help)
    .action(lazy(() => import("../actions/audit.ts"), "audit"));
}
