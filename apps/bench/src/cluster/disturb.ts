import { setTimeout as delay } from "node:timers/promises";
import { repos, until } from "../../../../test/support/cluster-machines.ts";
import type { Dice } from "../scale/dice.ts";
import type { Testbed } from "./testbed.ts";

/** Makes runs while workers are killed at seeded moments, and PostgreSQL crashes halfway. */
export async function disturb(testbed: Testbed, dice: Dice, runs: number, kills: number) {
  const [earlier, began] = [testbed.runs.length, performance.now()];
  const everyWorker = [...testbed.workers];
  const reached = (ended: number) =>
    until(`${ended} runs to end`, () => testbed.runs.length - earlier >= ended);

  // By runs ended and not by the clock, so that a faster machine has as many. The last few runs leave workers idle.
  const moments = Array.from({ length: kills }, () =>
    dice.between(0, Math.max(0, runs - testbed.askers.length)),
  );
  const kill = async () => {
    for (const moment of moments.sort((a, b) => a - b)) {
      const [index, lateMs] = [dice.between(0, testbed.hosts.length - 1), dice.between(0, 2000)];
      await reached(moment);
      await testbed.workers[index]?.ready();
      await delay(lateMs);
      await testbed.workers[index]?.end("SIGKILL");
      everyWorker.push(testbed.startWorker(index));
    }
  };
  const crash = async () => {
    for (let ended = 0; ended <= runs / 2; ended += 1) await reached(ended);
    await testbed.servers.restartPostgres(3000);
  };
  await Promise.all([testbed.ask(testbed.askers, runs), kill(), crash()]);

  const entries = everyWorker.flatMap(({ log }) => log);
  return {
    runs,
    seconds: Math.round((performance.now() - began) / 1000),
    "workers killed": kills,
    "turns taken over": entries.filter((entry) => entry.type === "turn.started" && entry.attempt > 1).length,
    "commands typed again while PostgreSQL was away": testbed.askers.reduce(
      (sum, { repeats }) => sum + repeats,
      0,
    ),
  };
}

/** What a machine that took no part sees at the end. */
export async function audit(testbed: Testbed): Promise<void> {
  const auditor = testbed.machine("auditor");
  const listed: { run: string; status: string }[] = JSON.parse((await auditor.start("runs")).stdout);
  testbed.expect(
    "The runs in the store",
    listed.map(({ run, status }) => `${run} ${status}`).sort(),
    testbed.runs.map((run) => `${run} done`).sort(),
  );
  testbed.expect("Open turns", testbed.servers.sql("SELECT id FROM baton.runs WHERE job IS NOT NULL"), []);
  const strays = [testbed.origin, ...testbed.hosts].flatMap((machine) =>
    repos.flatMap((repo) => machine.branches(repo)),
  );
  testbed.expect("Branches on the remote or a worker", strays, []);
}
