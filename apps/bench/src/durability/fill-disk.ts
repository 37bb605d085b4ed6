import { rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Pipeline, readReport } from "./pipeline.ts";

/** Makes the request with only so much room left on a small disk, then frees the disk and goes on. */
export async function fillDisk(pipeline: Pipeline, disk: string, freeBytes: number, outcome: string) {
  const ballast = join(disk, "ballast");
  const { bavail, bsize } = statfsSync(disk);
  writeFileSync(ballast, Buffer.alloc(bavail * bsize - freeBytes));
  const { stdout, stderr, exitCode } = await pipeline.goOn();
  const run = await pipeline.storedRun().finally(() => rmSync(ballast));

  const { verified, error } = readReport(stdout);
  const isClear =
    exitCode === 1 &&
    error?.message.startsWith("The disk is full") &&
    error.next.includes(run ? `baton resume ${run}` : "again") &&
    !/^\s+at /m.test(stderr);
  const last = verified ? stdout : (await pipeline.goOn(run)).stdout;
  const isRight = (verified || isClear) && readReport(last).verified && pipeline.outcome() === outcome;
  return {
    ending: verified ? "had room" : run ? "stopped, and resumed" : "stopped before there was a run",
    fault: isRight ? undefined : [JSON.stringify(error), stderr, JSON.stringify(readReport(last))].join("\n"),
  };
}
