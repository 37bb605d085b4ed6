import type { Example } from "@baton-orchestrator/example";
import { type Command, Option } from "commander";
import { lazy } from "../lazy.ts";
import { withEngineFlags } from "./run.ts";

export function addDemoCommand(program: Command): void {
  withEngineFlags(program.command("demo").description("Make an example pipeline and add a field to it"))
    .argument("[folder]", "where to make it (default: ./baton-demo)")
    .addOption(
      new Option("--pipeline <name>", "which example").choices([
        "shop",
        "rides",
        "stream",
      ] satisfies Example["name"][]),
    )
    .option("--no-run", "only make the workspace")
    .action(lazy(() => import("../actions/demo.ts"), "demo"));
}
