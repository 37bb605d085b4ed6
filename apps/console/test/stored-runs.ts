import { join } from "node:path";
import { blankReport } from "@baton-orchestrator/runtime";
import { parse } from "yaml";
import { writeFiles } from "../../../test/support/git.ts";
import { config } from "../../../test/support/tiny-pipeline.ts";

/** Stores a run as the runtime would, without running anything. A larger `serial` is newer. */
export function storeRun(root: string, serial: number, report: object = {}): string {
  const run = `r${serial.toString(16).padStart(7, "0")}`;
  const request = `Add field_${serial} to orders`;
  const startedAt = new Date(Date.UTC(2026, 0, 1, 0, serial)).toISOString();
  const options = { mode: "run", engine: "auto", answers: {}, checks: true, examples: [], dismissed: {} };
  const setup = { version: 1, run, request, startedAt, ...options, config: parse(config), bases: {} };
  writeFiles(join(root, ".baton/runs", run), {
    "setup.json": JSON.stringify(setup),
    "report.json": JSON.stringify({ ...blankReport(run, request), status: "done", ...report }),
  });
  return run;
}
