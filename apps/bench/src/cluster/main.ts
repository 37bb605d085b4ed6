// Whether runs over three workers end as local ones do, through kills and a crash of PostgreSQL; and how many end a minute.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { z } from "zod";
import { startServers } from "../../../../test/support/cluster-servers.ts";
import { bundle } from "../bundle.ts";
import { Dice } from "../scale/dice.ts";
import { audit, disturb } from "./disturb.ts";
import { measureRate } from "./measure-rate.ts";
import { Testbed } from "./testbed.ts";

const count = z.coerce.number().int().positive();
const text = { type: "string" } as const;
const flags = { runs: text, kills: text, timed: text, seed: text };
const options = z
  .object({
    runs: count.default(200),
    kills: count.default(20),
    timed: count.default(24),
    seed: count.default(1),
  })
  .safeParse(parseArgs({ args: process.argv.slice(3), options: flags, strict: false }).values);
if (!options.success) {
  console.error("Usage: pnpm bench cluster [--runs 200] [--kills 20] [--timed 24] [--seed 1]");
  process.exit(2);
}
const { runs, kills, timed, seed } = options.data;

await bundle();
const servers = await startServers({ fsync: true });
const home = realpathSync(mkdtempSync(join(tmpdir(), "baton-bench-")));
const testbed = new Testbed(home, servers);
try {
  await testbed.runLocally();
  const rates = [];
  for (const index of testbed.hosts.keys()) {
    await testbed.startWorker(index).ready();
    rates.push(await measureRate(testbed, timed));
  }
  console.table(rates);

  const figures = await disturb(testbed, new Dice(seed), runs, kills);
  await audit(testbed);
  console.table({ ...figures, faults: testbed.faults.length });
  for (const fault of testbed.faults) console.error(fault);
  process.exitCode = Number(testbed.faults.length > 0);
} catch (error) {
  // The askers that are still going may spoil the cleaning up, whose error would hide this one.
  console.error(error);
  process.exitCode = 1;
} finally {
  await Promise.all(testbed.workers.map((worker) => worker.end("SIGKILL")));
  await servers.stop();
  rmSync(home, { recursive: true, force: true, maxRetries: 3 });
}
