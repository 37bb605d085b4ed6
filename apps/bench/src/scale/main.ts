// How `plan` and worktrees fare as a repository grows. `--keep FOLDER` makes the repositories once for many runs.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { bundle } from "../bundle.ts";
import { createMonorepo } from "./create-monorepo.ts";
import { measurePlan } from "./measure-plan.ts";
import { measureWorktrees } from "./measure-worktrees.ts";

const { values } = parseArgs({
  args: process.argv.slice(3),
  options: {
    keep: { type: "string" },
    files: { type: "string", multiple: true, default: ["10000", "100000"] },
    only: { type: "string" },
  },
});
const sizes = values.files.map(Number);
if (!sizes.every((size) => size > 0) || ![undefined, "plan", "worktrees"].includes(values.only))
  throw new UsageError(
    "--files or --only is wrong.",
    "Usage: pnpm bench scale [--files N]… [--only plan|worktrees] [--keep FOLDER]",
  );
await bundle();

const unlike = "Add promo_code (string) to rides, from the client event";
const like = `${unlike}, like payment_method`;
const home = values.keep ? resolve(values.keep) : mkdtempSync(join(tmpdir(), "baton-scale-"));

async function workspaceOf(size: number): Promise<string> {
  const root = join(home, String(size));
  if (!existsSync(join(root, "baton.yaml"))) await createMonorepo(root, size);
  return root;
}

try {
  const tiny = await workspaceOf(0);
  for (const size of sizes) {
    const root = await workspaceOf(size);
    console.log(`${size.toLocaleString("en")} files`);
    if (values.only !== "worktrees") {
      const plans = {
        "with like": await measurePlan(root, tiny, like),
        without: await measurePlan(root, tiny, unlike),
      };
      console.table(plans);
      if (Object.values(plans).some((plan) => plan["sites missed"] + plan["stray sites"] > 0))
        process.exitCode = 1;
    }
    if (values.only !== "plan") console.table(await measureWorktrees(root, like));
  }
} finally {
  if (!values.keep) rmSync(home, { recursive: true, force: true });
}
