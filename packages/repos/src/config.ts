import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { roles } from "@baton-orchestrator/precedent";
import { didYouMean, readYaml, UsageError } from "@baton-orchestrator/sdk/host";
import { z } from "zod";
import { clusterSchema } from "./cluster-config.ts";
import { forgeSchema, repoForgeSchema } from "./forge-config.ts";
import { tryGit } from "./git.ts";

export const configName = "baton.yaml";

const listOf = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((value) => (typeof value === "string" ? [value] : value), z.array(item));
const command = z.string().trim().min(1);
const timeoutSeconds = z.number().positive().max(86_400).default(900);

/** Overrules discovery for some files, named as `REPO/PATH` or by a glob of that form. */
export const siteRuleSchema = z
  .strictObject({
    pin: listOf(z.string().min(1)).default([]),
    exclude: listOf(z.string().min(1)).default([]),
    entity: z.string().min(1).optional(),
  })
  .refine(({ pin, exclude }) => pin.length + exclude.length > 0, "give pin or exclude");

/** A gap that is meant. The short form is the field alone. */
const ignoreSchema = z.preprocess(
  (value) => (typeof value === "string" ? { field: value } : value),
  z.strictObject({
    field: z
      .string()
      .trim()
      .regex(/^[^.]+\.[^.]+$/, "write it as ENTITY.FIELD, where * stands for any text"),
    stage: z.string().min(1).optional(),
    kind: z.enum(["missing", "retyped"]).optional(),
    reason: z.string().optional(),
  }),
);

/** The most that one run may spend on models. */
const budgetSchema = z.strictObject({
  tokens: z.number().int().positive().default(500_000),
  calls: z.number().int().positive().default(200),
  seconds: z.number().positive().default(3600),
});

/** The user's own coding agent. The short form is its name or command alone. */
const agentSchema = z.preprocess(
  (value) => (typeof value === "string" ? { command: value } : value),
  z.strictObject({
    command,
    protocol: z.enum(["acp", "plain"]).optional(),
    /** The kinds of tool call that it is allowed when it asks, beside reading and editing in its worktrees. */
    allow: listOf(z.enum(["execute", "fetch", "other"])).default([]),
    timeoutSeconds,
  }),
);

/** Confines agents and the workspace's commands. The short forms are true and false. */
const sandboxSchema = z.preprocess(
  (value) => (value === true ? {} : value === false ? undefined : value),
  z
    .strictObject(
      {
        network: z.literal([true, false, "agent"], "write true, false or agent").default(true),
        writable: listOf(z.string().min(1)).default([]),
        hidden: listOf(z.string().min(1)).default([]),
      },
      "write true, or give network, writable or hidden",
    )
    .optional(),
);

/** A package or a folder to load. The long form lets it take names that Baton or another plugin has. */
const pluginSchema = z.union(
  [
    z.string().trim().min(1),
    z.strictObject({ use: z.string().trim().min(1), replaces: listOf(z.string().min(1)).default([]) }),
  ],
  "write a package, a folder, or { use: PACKAGE, replaces: [NAME] }",
);

export const configSchema = z.strictObject({
  version: z.preprocess((value) => (value === "1" ? 1 : value), z.literal(1, "this release reads version 1")),
  repos: z.record(
    z.string().regex(/^[^./\\][^/\\]*$/, "a repository's name is also a folder's, so it has no slash"),
    z.strictObject({
      path: z.string().min(1),
      base: z.string().min(1).optional(),
      remote: z.string().min(1).optional(),
      forge: repoForgeSchema.optional(),
    }),
  ),
  forge: forgeSchema.optional(),
  stages: z
    .array(
      z.strictObject({
        name: z.string().min(1),
        role: listOf(z.string().toLowerCase().pipe(z.enum(roles))),
        repo: z.string(),
        paths: listOf(z.string().min(1)),
        checks: listOf(command).default([]),
        generate: command.optional(),
        timeoutSeconds,
      }),
    )
    .min(1),
  probe: z
    .strictObject({
      repo: z.string(),
      run: command,
      upgrade: command.optional(),
      inputs: listOf(z.string().min(1)).default([]),
      timeoutSeconds,
    })
    .optional(),
  sites: z.array(siteRuleSchema).default([]),
  audit: z.strictObject({ ignore: listOf(ignoreSchema).default([]) }).default({ ignore: [] }),
  gates: z.record(z.string(), z.unknown()).default({}),
  subagents: listOf(pluginSchema).default([]),
  /** The same, under a name that suits those with no subagent. `readConfig` moves them into `subagents`. */
  plugins: listOf(pluginSchema).default([]),
  model: z.string().min(1).optional(),
  /** By subagent, in place of `model`. */
  models: z.record(z.string(), z.string().min(1)).default({}),
  retryModel: z.string().min(1).optional(),
  /** Models to ask site by site, whether or not they take tools. */
  smallModels: listOf(z.string().min(1)).default([]),
  budget: budgetSchema.prefault({}),
  agent: agentSchema.optional(),
  sandbox: sandboxSchema.optional(),
  cluster: clusterSchema.optional(),
});

export type Config = z.infer<typeof configSchema>;
export type StageConfig = Config["stages"][number];

/** The folder at or above `start` that holds `baton.yaml`. */
export function findWorkspace(start: string): string | undefined {
  if (existsSync(join(start, configName))) return start;
  return dirname(start) === start ? undefined : findWorkspace(dirname(start));
}

export function requireWorkspace(start: string): string {
  const root = findWorkspace(start);
  if (root) return root;
  throw new UsageError(
    `There is no ${configName} in this folder or above it.`,
    "Write one with: baton init REPO…   Or try: baton demo",
  );
}

export function readConfig(root: string): Config {
  const file = join(root, configName);
  const text = new TextDecoder().decode(readFileSync(file));
  const { value: config, errorAt } = readYaml(relative(process.cwd(), file), text, configSchema);

  const folders = new Map<string, string>();
  for (const [name, { path }] of Object.entries(config.repos)) {
    const fail = (cause: string) =>
      errorAt(["repos", name, "path"], `the repository "${name}" at ${path} ${cause}`);
    if (!existsSync(resolve(root, path))) throw fail("does not exist. Clone it there, or correct the path.");
    const folder = realpathSync(resolve(root, path));
    // What git itself looks for. Starting it would cost every command some milliseconds for each repository.
    const isTop = ["HEAD", "objects", "refs"].every((part) => existsSync(join(folder, ".git", part)));
    const top = isTop ? folder : tryGit(folder, ["rev-parse", "--show-toplevel"]);
    if (top === undefined) throw fail("is not a git repository.");
    if (realpathSync(top) !== folder)
      throw fail(`is inside the repository ${top}. Name that, and narrow it with the stages' paths.`);
    if (folders.has(folder)) throw fail(`is already listed as "${folders.get(folder)}".`);
    folders.set(folder, name);
  }

  const names = Object.keys(config.repos);
  const checkRepo = (path: PropertyKey[], repo: string) => {
    if (!names.includes(repo))
      throw errorAt([...path, "repo"], `"${repo}" is not under repos.${didYouMean(repo, names)}`);
  };
  config.stages.forEach((stage, index) => {
    checkRepo(["stages", index], stage.repo);
    if (config.stages.findIndex(({ name }) => name === stage.name) < index) {
      throw errorAt(["stages", index, "name"], `two stages are named "${stage.name}".`);
    }
    if (stage.paths.some((path) => path.split("/").includes(".."))) {
      throw errorAt(["stages", index, "paths"], "paths are relative to the repository, and cannot leave it.");
    }
  });
  const stages = config.stages.map(({ name }) => name);
  config.audit.ignore.forEach(({ stage }, index) => {
    if (stage !== undefined && !stages.includes(stage))
      throw errorAt(
        ["audit", "ignore", index, "stage"],
        `"${stage}" is not a stage.${didYouMean(stage, stages)}`,
      );
  });
  if (config.probe) checkRepo(["probe"], config.probe.repo);
  return { ...config, subagents: [...config.subagents, ...config.plugins], plugins: [] };
}
