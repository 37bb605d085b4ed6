import type { Dice } from "../scale/dice.ts";
import { type Pipeline, readReport } from "./pipeline.ts";

export interface Unbroken {
  outcome: string;
  durationMs: number;
}

/** Kills a run at a random moment, and each resume likewise, until one gets to its end first. */
export async function killAtRandom(pipeline: Pipeline, unbroken: Unbroken, dice: Dice, mostKills: number) {
  const killed = { beforeTheRun: 0, inARun: 0, inAResume: 0 };
  for (let run: string | undefined; ; ) {
    const child = pipeline.goOn(run);
    const kill = () => child.exitCode === null && child.pid && process.kill(-child.pid, "SIGKILL");
    const mayKill = killed.inARun + killed.inAResume < mostKills;
    const timer = mayKill ? setTimeout(kill, dice.next() * unbroken.durationMs) : undefined;
    const { signal, stdout } = await child;
    clearTimeout(timer);
    if (!signal) {
      const isRight = readReport(stdout).verified && pipeline.outcome() === unbroken.outcome;
      return { killed, fault: isRight ? undefined : `${stdout}\n${pipeline.outcome()}` };
    }
    const wasResume = run !== undefined;
    run ??= await pipeline.storedRun();
    killed[wasResume ? "inAResume" : run ? "inARun" : "beforeTheRun"] += 1;
  }
}
