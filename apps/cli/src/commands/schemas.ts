import type { Command } from "commander";
import { lazy } from "../lazy.ts";

export function addSchemasCommand(program: Command): void {
  program
    .command("schemas")
    .description("Write the JSON Schemas by which editors complete baton.yaml and workflows")
    .option("--out <folder>", "where they go (default: .baton/schemas, beside baton.yaml)")
    .action(lazy(() => import("../actions/schemas.ts"), "schemas"));
}
