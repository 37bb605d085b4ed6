import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import {
  type Config,
  findWorkspace,
  git,
  readConfig,
  redact,
  requireSandbox,
  resolveBase,
  Snapshot,
} from "@baton-orchestrator/repos";
import {
  type Catalog,
  checkGateOptions,
  chooseAgent,
  loadCatalog,
  parseModelName,
} from "@baton-orchestrator/runtime";
import { StageMap, UsageError } from "@baton-orchestrator/sdk/host";
import { clusterOf } from "../cluster.ts";
import { type CommonFlags, explain, print } from "../output.ts";
import { describePlugin } from "../render/plugin.ts";
import { count, style, table } from "../render/style.ts";
import { shipped } from "../shipped.ts";

interface Finding {
  name: string;
  state: "ok" | "warning" | "problem";
  detail: string;
}

// For `rev-parse --path-format`.
const oldestGit = "2.31";

async function examine(name: string, look: () => string | Promise<string>): Promise<Finding> {
  try {
    return { name, state: "ok", detail: await look() };
  } catch (error) {
    const { message, next } = explain(error);
    return { name, state: "problem", detail: `${message} ${next}` };
  }
}

function gitVersion(): string {
  const version = /[\d.]+/.exec(git(".", ["version"]))?.[0] ?? "";
  if (version.localeCompare(oldestGit, "en", { numeric: true }) < 0)
    throw new UsageError(`This is git ${version}.`, `Install ${oldestGit} or later.`);
  return version;
}

/** Looks at the stages without running any of their commands. */
function examineStages(root: string, { repos, stages, probe }: Config): Finding[] {
  const checkouts = Object.entries(repos).map(([name, { path, base, remote }]) => {
    const folder = resolve(root, path);
    return { name, folder, ...resolveBase(name, folder, base, false, { remote }) };
  });
  const files = new Snapshot(checkouts, stages).list();
  const isMissing = (program: string) =>
    /^[\w.+-]+$/.test(program) && spawnSync("sh", ["-c", 'command -v "$1"', "sh", program]).status !== 0;
  const missingFrom = (commands: (string | undefined)[]) =>
    commands.map((command) => command?.split(/\s/)[0] ?? "").find(isMissing);

  const findings = stages.map(({ name, role, repo, paths, checks, generate }): Finding => {
    const map = new StageMap([{ name, roles: role, repo, paths }]);
    const matched = files.filter((file) => map.placeOf(file)).length;
    const program = missingFrom([...checks, generate]);
    const finding = (state: Finding["state"], detail: string) => ({ name: `stage ${name}`, state, detail });
    if (matched === 0) return finding("problem", `No committed file of ${repo} matches ${paths.join(", ")}.`);
    if (program) return finding("problem", `${program} is not installed.`);
    if (role.includes("generated") && !generate)
      return finding("warning", "It has no generate command, so a run that needs one will stop.");
    return finding("ok", `${count(matched, "file")}, ${count(checks.length, "check")}`);
  });
  const program = missingFrom([probe?.run, probe?.upgrade]);
  const detail = program
    ? `${program} is not installed.`
    : (probe?.run ?? "There is none, so nothing will prove that values arrive.");
  return [
    ...checkouts.map(
      ({ name, ref, commit }): Finding => ({
        name: `repo ${name}`,
        state: "ok",
        detail: `${ref} at ${commit.slice(0, 8)}`,
      }),
    ),
    ...findings,
    { name: "probe", state: program ? "problem" : probe ? "ok" : "warning", detail },
  ];
}

/** Starts no agent, so it cannot say whether one is signed in. */
async function examineAgentAndSandbox(root: string, config: Config): Promise<Finding[]> {
  const { agent, sandbox } = config;
  const describeAgent = () => {
    const { command, protocol } = chooseAgent(root, { config });
    return `${redact(command)}, ${protocol === "acp" ? "over ACP" : "with the brief on standard input"}`;
  };
  return [
    ...(agent ? [await examine("agent", describeAgent)] : []),
    ...(sandbox ? [await examine("sandbox", () => requireSandbox(sandbox.network === true))] : []),
  ];
}

function examinePlugins({ plugins, subagents }: Catalog): Finding[] {
  return plugins.map((plugin) => {
    const { lacks = [] } = [...subagents.values()].find(({ folder }) => folder === plugin.folder) ?? {};
    const warning =
      lacks.length > 0 ? `. Requests that need these actions are refused: ${lacks.join(", ")}` : "";
    return {
      name: `plugin ${plugin.name}`,
      state: warning ? "warning" : "ok",
      detail: describePlugin(plugin) + warning,
    };
  });
}

export async function doctor(flags: CommonFlags): Promise<void> {
  const root = findWorkspace(process.cwd());
  const ofWorkspace: Finding[] = root
    ? []
    : [
        {
          name: "workspace",
          state: "warning",
          detail: "There is no baton.yaml here. Write one with: baton init",
        },
      ];
  const findings = [
    await examine("node", () => process.versions.node),
    await examine("git", gitVersion),
    await examine("setup", async () => {
      const config = root ? readConfig(root) : undefined;
      const catalog = await loadCatalog(
        shipped,
        root && config ? { root, subagents: config.subagents } : undefined,
      );
      const { workflows, subagents, knowledge } = catalog;
      ofWorkspace.push(...examinePlugins(catalog));
      if (root && config)
        ofWorkspace.push(...examineStages(root, config), ...(await examineAgentAndSandbox(root, config)));
      if (root && config?.cluster)
        ofWorkspace.push(await examine("cluster", async () => (await clusterOf(root))?.describe() ?? ""));
      if (root && config) await checkGateOptions(root, config, catalog);
      if (config?.model) parseModelName(config.model);
      return [
        count(workflows.length, "workflow"),
        count(subagents.size, "subagent"),
        count(knowledge.length, "knowledge file"),
      ].join(", ");
    }),
    ...ofWorkspace,
  ];
  const marks = { ok: style.good("✓"), warning: style.warn("!"), problem: style.bad("✗") };
  print(flags, findings, () =>
    table(
      findings.map(({ name, state, detail }) => [marks[state], name, detail]),
      undefined,
      "",
    ),
  );
  process.exitCode = Number(findings.some(({ state }) => state === "problem"));
}
