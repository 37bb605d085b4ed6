import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";

const ticksASecond = 100;

function statOf(pid: string) {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").replace(/.*\) /s, "").split(" ").map(Number);
    // Its own time, and that of the children that it has waited for.
    return { pid: Number(pid), parent: fields[1], ticks: fields.slice(11, 15).reduce((a, b) => a + b) };
  } catch {
    return [];
  }
}

/** The CPU seconds so far of each group of processes, with all their descendants, and of the whole machine. Linux only. */
export function cpuSeconds<Name extends string>(groups: Record<Name, number[]>) {
  const all = readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .flatMap(statOf);
  const ticksOf = (root: number): number =>
    all.reduce(
      (sum, { pid, parent, ticks }) => sum + (pid === root ? ticks : parent === root ? ticksOf(pid) : 0),
      0,
    );
  const totals = Object.entries<number[]>(groups).map(([name, pids]) => [
    name,
    pids.reduce((sum, pid) => sum + ticksOf(pid), 0) / ticksASecond,
  ]);
  const machine =
    cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys + times.irq, 0) / 1000;
  return { ...(Object.fromEntries(totals) as Record<Name, number>), machine };
}
