// How soon the console answers with many stored runs, beside with one: `pnpm bench runs [COUNT]`.
import { once } from "node:events";
import { linkSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as delay } from "node:timers/promises";
import { z } from "zod";
import { withBuild } from "../agents/with-build.ts";
import { Pipeline, readReport } from "../durability/pipeline.ts";

const count = z.coerce.number().int().positive().default(10_000).parse(process.argv[3]);
const rounds = 21;
const ofItsOwn = ["setup.json", "report.json"];

/** Gives a real run siblings, each with its own id, request and time. The rest is linked, to spare the disk. */
function multiply(root: string, run: string): void {
  const original = join(root, ".baton/runs", run);
  const files = readdirSync(original, { withFileTypes: true }).filter((entry) => entry.isFile());
  for (let serial = 1; serial < count; serial += 1) {
    const id = `r${serial.toString(16).padStart(run.length - 1, "0")}`;
    const folder = join(root, ".baton/runs", id);
    mkdirSync(folder);
    for (const { name } of files) {
      const [from, to] = [join(original, name), join(folder, name)];
      if (!ofItsOwn.includes(name)) linkSync(from, to);
      else {
        const stored = JSON.parse(readFileSync(from, "utf8"));
        const startedAt = stored.startedAt && new Date(Date.now() - serial * 600_000).toISOString();
        const request = `${stored.request} (copy ${serial})`;
        writeFileSync(to, JSON.stringify({ ...stored, run: id, request, startedAt }));
      }
    }
  }
}

async function measure(pipeline: Pipeline, run: string): Promise<void> {
  const server = pipeline.baton("serve", "--port", "0");
  try {
    const [line] = await once(createInterface(server.stdout), "line");
    const { url, token } = z.object({ url: z.string(), token: z.string() }).parse(JSON.parse(line));
    const timeMs = async (route: string) => {
      // Within the console's limit on calls.
      await delay(40);
      const start = performance.now();
      const answer = await fetch(`${url}/api/${route}`, { headers: { authorization: `Bearer ${token}` } });
      const body = await answer.text();
      if (!answer.ok) throw new Error(`${route} answered ${answer.status}: ${body}`);
      return performance.now() - start;
    };
    const routes = {
      "a page of the list": "runs?limit=50",
      "a search": "runs?limit=50&search=copy+42",
      "the whole list": "runs",
      "a run's page": `runs/${run}/progress`,
      "its diff": `runs/${run}/diff`,
      "what its subagents were given": `runs/${run}/given`,
    };
    const timeAll = async () => {
      const figures = new Map<string, { first: number; median: number; worst: number }>();
      for (const [name, route] of Object.entries(routes)) {
        const first = await timeMs(route);
        const times = [];
        for (let round = 0; round < rounds; round += 1) times.push(await timeMs(route));
        times.sort((a, b) => a - b);
        figures.set(name, { first, median: times[Math.floor(rounds / 2)] ?? 0, worst: times.at(-1) ?? 0 });
      }
      return figures;
    };

    const withOne = await timeAll();
    multiply(pipeline.root, run);
    const rows = Array.from(await timeAll(), ([name, { first, median, worst }]) => [
      name,
      {
        "first, ms": Math.round(first),
        "median, ms": Math.round(median),
        "worst, ms": Math.round(worst),
        "median / with one run": Number((median / (withOne.get(name)?.median ?? 0)).toFixed(1)),
      },
    ]);
    console.log(`${count} runs, ${rounds} calls after the first`);
    console.table(Object.fromEntries(rows));
  } finally {
    server.kill();
    await server;
  }
}

const scratch = mkdtempSync(join(tmpdir(), "baton-runs-"));
try {
  await withBuild(async (build) => {
    const pipeline = await Pipeline.create(build, join(scratch, "example"));
    await measure(pipeline, readReport((await pipeline.goOn()).stdout).run);
  });
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
