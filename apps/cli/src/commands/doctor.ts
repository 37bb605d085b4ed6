import type { Command } from "commander";
import { lazy } from "../lazy.ts";

export function addDoctorCommand(program: Command): void {
  program
    .command("doctor")
    .description("Check this machine and this workspace")
    .action(lazy(() => import("../actions/doctor.ts"), "doctor"));
}
