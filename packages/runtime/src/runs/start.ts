import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Config, readConfig, redact } from "@baton-orchestrator/repos";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { loadCatalog } from "../catalog/catalog.ts";
import { checkGateOptions } from "../gates/load-gates.ts";
import { addOverrides, checkOverrides, type Overrides } from "../gates/overrides.ts";
import { checkMachine } from "./check-machine.ts";
import { checkOptions } from "./check-options.ts";
import { currentUser } from "./current-user.ts";
import { removeWorktrees } from "./discard.ts";
import type { Drive, Host } from "./drive.ts";
import { resolveBases } from "./resolve-bases.ts";
import { blankReport, RunFolder, type RunReport, type Setup } from "./run-folder.ts";

export type { Host };

export type RunOptions = Partial<Pick<Setup, "engine" | "model" | "agent" | "agentProtocol" | "checks">> &
  Pick<Setup, "answers" | "examples" | "dismissed" | "sites"> & { overrides?: Overrides };

const longestRequest = 4000;

export async function startRun(
  host: Host,
  request: string,
  mode: Setup["mode"],
  { overrides = {}, ...options }: RunOptions,
): Promise<RunReport> {
  if (request.trim() === "" || request.length > longestRequest) {
    throw new UsageError(
      `A request has 1 to ${longestRequest} characters.`,
      'Try: baton plan "Add FIELD (TYPE) to ENTITY"',
    );
  }
  const config = readConfig(host.root);
  const catalog = await loadCatalog(host.shipped, { root: host.root, subagents: config.subagents });
  const chosen = { engine: "auto" as const, checks: true, ...options };
  checkOptions(chosen, catalog);
  await checkGateOptions(host.root, config, catalog);
  checkOverrides(overrides, config);
  checkMachine(host.root, { ...chosen, mode: modeHere(host, mode), config }, catalog);
  const bases = resolveBases(host.root, config, mode);

  const folder = RunFolder.create(host.root);
  const setup: Setup = {
    version: 1,
    run: folder.id,
    request: redact(request, { keepWords: true }),
    startedAt: new Date().toISOString(),
    mode,
    ...chosen,
    approved: [],
    askedBy: currentUser(),
    config,
    bases,
  };
  return whileLocked(folder, () => {
    folder.writeReport(blankReport(folder.id, setup.request));
    addOverrides(folder, overrides, []);
    folder.writeSetup(setup);
    return handOver(host, { folder, setup, catalog, restart: false });
  });
}

/** With `approve`, the losses that the run has shown are allowed. Any other makes it wait again. */
export async function resumeRun(
  host: Host,
  id: string,
  options: RunOptions,
  approve = false,
): Promise<RunReport> {
  const folder = RunFolder.open(host.root, id);
  return whileLocked(folder, () => resumeLocked(host, folder, options, approve));
}

/** For a caller that holds the run's lock. */
export async function resumeLocked(
  host: Host,
  folder: RunFolder,
  { overrides = {}, ...options }: RunOptions,
  approve = false,
): Promise<RunReport> {
  const [earlier, report] = [folder.readSetup(), folder.readReport()];
  if (approve && report.losses.length === 0)
    throw new UsageError(
      `The run ${folder.id} has nothing to approve.`,
      `See how it stands with: baton show ${folder.id}`,
    );
  // New examples have a finished run proved again.
  const newInputs = Object.keys(options.answers).length + options.sites.length;
  if (report.status === "done" && options.examples.length + newInputs === 0) {
    removeWorktrees(folder, earlier);
    return report;
  }
  const begun = report.changes.length > 0 || existsSync(join(folder.path, "handoff"));
  if (begun && newInputs > 0) {
    throw new UsageError(
      "This run has begun to edit, so its inputs and sites are fixed.",
      `Leave a site as it is with --dismiss, or start again after: baton discard ${folder.id}`,
    );
  }

  // Until something is edited, a mended config and newer commits are welcome.
  const mode = report.status === "planned" ? "run" : earlier.mode;
  const current = readConfig(host.root);
  const config = begun ? mended(earlier.config, current, report.changes.length === 0) : current;
  const catalog = await loadCatalog(host.shipped, { root: host.root, subagents: config.subagents });
  const setup: Setup = {
    ...earlier,
    ...(options.agent && { agentProtocol: undefined }),
    ...options,
    mode,
    config,
    ...(approve && { approved: report.losses, approvedBy: currentUser() }),
    bases: begun ? earlier.bases : resolveBases(host.root, config, mode),
    answers: { ...earlier.answers, ...options.answers },
    examples: options.examples.length > 0 ? options.examples : earlier.examples,
    sites: [...earlier.sites, ...options.sites],
    dismissed: { ...earlier.dismissed, ...options.dismissed },
  };
  checkOptions(setup, catalog);
  checkMachine(host.root, { ...setup, mode: modeHere(host, mode) }, catalog);
  await checkGateOptions(host.root, current, catalog);
  checkOverrides(overrides, config);
  addOverrides(folder, overrides, report.gates);
  folder.writeSetup(setup);
  return handOver(host, { folder, setup, catalog, restart: !begun });
}

/** What a run that has begun takes from today's config: what it may have stopped for, and no check. */
function mended(earlier: Config, current: Config, takesGenerators: boolean): Config {
  const stages = earlier.stages.map((stage) => {
    const { generate, timeoutSeconds } = current.stages.find(({ name }) => name === stage.name) ?? stage;
    return { ...stage, timeoutSeconds, ...(takesGenerators && generate && { generate }) };
  });
  const probe = earlier.probe && {
    ...earlier.probe,
    timeoutSeconds: (current.probe ?? earlier.probe).timeoutSeconds,
  };
  const { budget, model, models, retryModel, smallModels, agent, sandbox } = current;
  const { gates, subagents } = current;
  return {
    ...earlier,
    budget,
    model,
    models,
    retryModel,
    smallModels,
    agent,
    sandbox,
    gates,
    subagents,
    stages,
    probe,
  };
}

export async function whileLocked<Result>(folder: RunFolder, work: () => Promise<Result>): Promise<Result> {
  // `baton runs` holds the lock for an instant, to see whether it is free.
  const release = folder.lock(300);
  if (!release)
    throw new UsageError(
      `Another process is working on the run ${folder.id}.`,
      `Watch it with: baton show ${folder.id}`,
    );
  return work().finally(release);
}

/** What a run needs of the machine is for a worker to check, if one will drive it. */
const modeHere = (host: Host, mode: Setup["mode"]) => (host.dispatch ? "plan" : mode);

/** Whoever only dispatches a run need not load LangGraph and the engines. */
async function handOver(host: Host, work: Drive): Promise<RunReport> {
  return host.dispatch ? host.dispatch(work) : (await import("./drive.ts")).drive(host, work);
}
