import { blankReport } from "@baton-orchestrator/runtime";
import { explain, print } from "./output.ts";
import { styleFor } from "./render/style.ts";

/** Ends a command that threw, with a message, a next step and an exit code. */
export function fail(error: unknown): void {
  const { exitCode, ...problem } = explain(error);
  if (process.argv.includes("--json"))
    print({ json: true }, { ...blankReport("", ""), status: "failed", error: problem }, String);
  process.stderr.write(
    `${styleFor(process.stderr).bad("Error:")} ${problem.message}\nNext: ${problem.next}\n`,
  );
  process.exitCode = exitCode;
}
