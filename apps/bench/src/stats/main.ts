// How long `baton stats` takes with many stored runs: `pnpm bench stats [RUNS]`. Nine in ten were merged by hand.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa, execaNode } from "execa";
import { z } from "zod";
import { bundle } from "../bundle.ts";

const baton = fileURLToPath(new URL("../../../../bin/baton.js", import.meta.url));
const count = z.coerce.number().int().positive().default(10_000).parse(process.argv[3]);
const statsSchema = z.object({ total: z.object({ unedited: z.number(), unpublished: z.number() }) });
const config = {
  version: 1,
  repos: { app: { path: "app" } },
  stages: [{ name: "models", role: "transform", repo: "app", paths: "models" }],
};

const runs = Array.from({ length: count }, (_, index) => ({
  run: `r${index.toString(16).padStart(7, "0")}`,
  seconds: Math.floor(Date.now() / 1000) - (count - index) * 600,
  path: `models/${index % 50}/model_${index % 500}.sql`,
  isMerged: index % 10 > 0,
  mark: 2 + index * 2,
}));

/** Each run's commit and its merge, as input for `git fast-import`. Returns the mark of each run's base too. */
function historyOf(): { stream: string; bases: number[] } {
  const data = (text: string) => `data ${text.length}\n${text}\n`;
  const commit = (branch: string, mark: number, seconds: number, message: string) =>
    `commit refs/heads/${branch}\nmark :${mark}\ncommitter Pat <pat@example.com> ${seconds} +0000\n${data(message)}`;
  const stream = [commit("main", 1, 0, "Start")];
  let tip = 1;
  const bases = runs.map(({ run, seconds, path, isMerged, mark }) => {
    const base = tip;
    const file = `M 100644 inline ${path}\n${data(`select field_${run}\n`)}`;
    stream.push(
      commit(`baton/field-${run}`, mark, seconds, `Add a field\n\nBaton-Run: ${run}\n`),
      `from :${base}\n${file}`,
    );
    if (isMerged) {
      tip = mark + 1;
      stream.push(commit("main", tip, seconds + 300, "Merge"), `from :${base}\nmerge :${mark}\n${file}`);
    }
    return base;
  });
  return { stream: stream.join(""), bases };
}

async function createWorkspace(root: string): Promise<void> {
  writeFileSync(join(root, "baton.yaml"), JSON.stringify(config));
  await execa("git", ["init", "--quiet", "--initial-branch=main", "app"], { cwd: root });
  const { stream, bases } = historyOf();
  const marksFile = join(root, "marks");
  await execa("git", ["fast-import", "--quiet", `--export-marks=${marksFile}`], {
    cwd: join(root, "app"),
    input: stream,
  });
  const ids = new Map(
    Array.from(readFileSync(marksFile, "utf8").matchAll(/^:(\d+) (\w+)/gm), ([, mark, id]) => [
      Number(mark),
      id,
    ]),
  );

  runs.forEach(({ run, seconds, path, mark }, index) => {
    const folder = join(root, ".baton", "runs", run);
    mkdirSync(folder, { recursive: true });
    const write = (name: string, value: object) =>
      writeFileSync(
        join(folder, name),
        JSON.stringify({ version: 1, run, request: "Add a field", ...value }),
      );
    const options = { mode: "run", engine: "auto", answers: {}, checks: true, examples: [], dismissed: {} };
    write("setup.json", { ...options, startedAt: new Date(seconds * 1000), config, bases: {} });
    const change = {
      repo: "app",
      branch: `baton/field-${run}`,
      base: ids.get(bases[index] ?? 1),
      head: ids.get(mark),
      files: [path],
    };
    const phase = { subagent: "transform", engine: "precedent", status: "done", attempts: 1 };
    write("report.json", { status: "done", workflow: "add-field", phases: [phase], changes: [change] });
  });
}

await bundle();
const cwd = mkdtempSync(join(tmpdir(), "baton-bench-"));
try {
  await createWorkspace(cwd);
  const measure = async () => {
    const { stdout, durationMs } = await execaNode(baton, ["stats", "--json"], { cwd, nodeOptions: [] });
    return {
      ...statsSchema.parse(JSON.parse(stdout)).total,
      seconds: Number((durationMs / 1000).toFixed(1)),
    };
  };
  console.table({ "judging every merge": await measure(), "with the verdicts kept": await measure() });
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
