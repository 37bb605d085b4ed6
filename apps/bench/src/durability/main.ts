// Whether a run that is killed, or whose disk fills, ends as an unbroken one does.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { execa } from "execa";
import { z } from "zod";
import { withBuild } from "../agents/with-build.ts";
import { Dice } from "../scale/dice.ts";
import { fillDisk } from "./fill-disk.ts";
import { killAtRandom } from "./kill-at-random.ts";
import { Pipeline, readReport } from "./pipeline.ts";

const count = z.coerce.number().int().nonnegative();
const text = { type: "string" } as const;
const options = z
  .object({
    kills: count.default(100),
    disks: count.default(24),
    seed: count.default(1),
    disk: z.string().optional(),
  })
  .parse(
    parseArgs({ args: process.argv.slice(3), options: { kills: text, disks: text, seed: text, disk: text } })
      .values,
  );

const diskBytes = 32 * 1024 ** 2;
const mostFreeBytes = 3 * 1024 ** 2;
const tally: Record<string, number> = { faults: 0 };
const add = (name: string, amount = 1) => {
  tally[name] = (tally[name] ?? 0) + amount;
};

function judge(trial: string, fault: string | undefined): void {
  if (!fault) return;
  console.error(`${trial}:\n${fault}`);
  add("faults");
  process.exitCode = 1;
}

async function measure(build: string, scratch: string, disk: string): Promise<void> {
  const example = await Pipeline.create(build, join(scratch, "example"));
  const reference = example.copyTo(join(scratch, "unbroken"));
  const { stdout, durationMs } = await reference.goOn();
  if (!readReport(stdout).verified) throw new Error(`The unbroken run failed.\n${stdout}`);
  const unbroken = { outcome: reference.outcome(), durationMs };

  const dice = new Dice(options.seed);
  for (let left = options.kills; left > 0; add("runs")) {
    const { killed, fault } = await killAtRandom(
      example.copyTo(join(scratch, "killed")),
      unbroken,
      dice,
      left,
    );
    for (const [when, amount] of Object.entries(killed)) add(`kills ${when}`, amount);
    left -= killed.inARun + killed.inAResume;
    judge(`With ${left} kills left`, fault);
  }

  for (let step = 0; step < options.disks; step += 1) {
    // Squared, since most kinds of write first happen early.
    const freeBytes = Math.round(mostFreeBytes * (step / options.disks) ** 2);
    const pipeline = example.copyTo(join(disk, "workspace"));
    const { ending, fault } = await fillDisk(pipeline, disk, freeBytes, unbroken.outcome);
    add(`full disk: ${ending}`);
    judge(`With ${freeBytes} bytes free`, fault);
  }
  console.table(tally);
}

const scratch = mkdtempSync(join(tmpdir(), "baton-durability-"));
try {
  const { disk } = options;
  if (disk) await withBuild((build) => measure(build, scratch, disk));
  else {
    // It starts itself again where it has a small disk of its own, which needs no root.
    const small = join(scratch, "disk");
    mkdirSync(small);
    const mounts = ["--dev-bind", "/", "/", "--size", String(diskBytes), "--tmpfs", small];
    const again = [process.execPath, ...process.execArgv, ...process.argv.slice(1), "--disk", small];
    const { exitCode = 1 } = await execa("bwrap", [...mounts, ...again], { stdio: "inherit", reject: false });
    process.exitCode = exitCode;
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
