import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { unmergedTrailers } from "@baton-orchestrator/repos";
import { type Catalog, loadCatalog, type Shipped } from "@baton-orchestrator/runtime";
import { RunFolder, type Setup, targetTrailer } from "@baton-orchestrator/runtime/host";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { z } from "zod";
import type { Commits } from "./mirror/commits.ts";
import { isMirror, replaceFile } from "./mirror/mirror.ts";
import { type Branch, branchSchema } from "./store/run-store.ts";

const extension = /^(knowledge|workflows)(\/(?!\.)[^/]+)+\.(md|ya?ml)$/i;
const mostBytes = 10 * 1024 ** 2;

/** What a turn needs of the machine that asked for it, beside the run's files. */
const jobSchema = z.object({
  version: z.literal(1),
  /** The workspace's own knowledge and workflows, in base64. They travel, so an edit counts at once. */
  files: z.record(z.string().regex(extension), z.string()),
  /** The version of each plugin that baton.yaml adds. Code does not travel. */
  plugins: z.record(z.string(), z.string()),
  /** The unmerged branches there that the store does not know. */
  branches: z.array(branchSchema),
});

export type Job = z.infer<typeof jobSchema>;

export const parseJob = (text: string): Job => jobSchema.parse(JSON.parse(text));

export function describeJob(commits: Commits, catalog: Catalog): string {
  const { root } = commits.site;
  const names = ["knowledge", "workflows"]
    .filter((kind) => existsSync(join(root, kind)))
    .flatMap((kind) =>
      readdirSync(join(root, kind), { recursive: true, encoding: "utf8" }).map((name) => `${kind}/${name}`),
    )
    .filter((name) => extension.test(name));
  if (names.reduce((sum, name) => sum + statSync(join(root, name)).size, 0) > mostBytes)
    throw new UsageError(
      `knowledge/ and workflows/ in ${root} hold more than the 10 MB that can travel with a run.`,
      "Move what is not for Baton out of them.",
    );
  const job: Job = {
    version: 1,
    files: Object.fromEntries(names.map((name) => [name, readFileSync(join(root, name), "base64")])),
    plugins: Object.fromEntries(catalog.plugins.map(({ name, version }) => [name, version])),
    branches: ownBranches(commits),
  };
  return JSON.stringify(job);
}

/** The catalog that the asker had: this machine's plugins, and the job's files, which go to `scratch`. */
export async function catalogFor(job: Job, setup: Setup, shipped: Shipped, root: string, scratch: string) {
  for (const [name, content] of Object.entries(job.files))
    replaceFile(join(scratch, name), Buffer.from(content, "base64"));
  const catalog = await loadCatalog(shipped, { ...setup.config, root }, scratch);
  const other = catalog.plugins.find(({ name, version }) => version !== job.plugins[name]);
  if (!other) return catalog;
  throw new UsageError(
    `The plugin ${other.name} is at version ${other.version}, and the run was queued with ${job.plugins[other.name]}.`,
    "Install the same version everywhere.",
  );
}

function ownBranches(commits: Commits): Branch[] {
  const isCopy = (branch: string) =>
    branch.startsWith("baton/") && isMirror(RunFolder.named(commits.site.root, branch.replace(/.*-/, "")));
  return Object.keys(commits.setup.bases).flatMap((repo) =>
    unmergedTrailers(commits.cloneOf(repo), commits.baseOf(repo), targetTrailer)
      .filter(({ branch }) => !isCopy(branch))
      .map(({ branch, values }) => ({ repo, branch, targets: values })),
  );
}
