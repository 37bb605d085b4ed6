import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Ports, RunEvent } from "@baton-orchestrator/core";
import { advance } from "@baton-orchestrator/core/run";
import { parseExample } from "@baton-orchestrator/proof/example";
import { type Config, Interrupted, readConfig, redact } from "@baton-orchestrator/repos";
import { didYouMean, UsageError } from "@baton-orchestrator/sdk/host";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import { attempt } from "../attempt.ts";
import { Branches } from "../branches.ts";
import { type Catalog, loadCatalog, type Shipped } from "../catalog/catalog.ts";
import { verify } from "../checks/verify.ts";
import { Workbench } from "../checks/workbench.ts";
import { Context } from "../context.ts";
import { lookupsIn } from "../discovery/lookups.ts";
import { checkModels } from "../engines/model/check-models.ts";
import { Models } from "../engines/model/models.ts";
import { askGates } from "../gates/ask-gates.ts";
import { checkGateOptions } from "../gates/load-gates.ts";
import { addOverrides, checkOverrides, type Overrides } from "../gates/overrides.ts";
import { problemOf } from "../problem-of.ts";
import { withEarlierWork } from "../publish/redo-ports.ts";
import { checkPrograms } from "./check-programs.ts";
import { currentUser } from "./current-user.ts";
import { removeWorktrees } from "./discard.ts";
import { resolveBases } from "./resolve-bases.ts";
import { blankReport, RunFolder, type RunReport, type Setup } from "./run-folder.ts";

/** Where a run happens, and who hears of it. */
export interface Host {
  root: string;
  shipped: Shipped;
  onEvent(event: RunEvent): void;
}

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
  checkModels(chosen, config, mode, catalog);
  checkPrograms(host.root, { ...chosen, mode, config });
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
    return drive(host, folder, setup, catalog);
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
  checkModels(setup, config, mode, catalog);
  checkPrograms(host.root, setup);
  await checkGateOptions(host.root, current, catalog);
  checkOverrides(overrides, config);
  addOverrides(folder, overrides, report.gates);
  folder.writeSetup(setup);
  return drive(host, folder, setup, catalog, { restart: !begun });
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
  const { gates, plugins } = current;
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
    plugins,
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

function checkOptions({ examples, answers }: RunOptions, catalog: Catalog): void {
  for (const example of examples) {
    try {
      parseExample(example);
    } catch (cause) {
      throw new UsageError((cause as Error).message, 'Write it as: --example "COLUMN=VALUE -> EXPECTED"', {
        cause,
      });
    }
  }

  const workflows = catalog.workflows.map(({ workflow }) => workflow.name);
  if (answers.workflow !== undefined && !workflows.includes(answers.workflow)) {
    throw new UsageError(
      `There is no workflow "${answers.workflow}".${didYouMean(answers.workflow, workflows)}`,
      "List them with: baton list workflows",
    );
  }
  const inputs = new Set([
    "workflow",
    ...catalog.workflows.flatMap(({ workflow }) => Object.keys(workflow.inputs)),
    ...[...catalog.subagents.values()]
      .flatMap(({ definition }) => [definition, ...Object.values(definition.actions ?? {})])
      .flatMap(({ checklist }) => Object.keys(checklist.shape)),
  ]);
  const unknown = Object.keys(answers).find((name) => !inputs.has(name.replace(/.*\./, "")));
  if (unknown)
    throw new UsageError(
      `There is no input "${unknown}".${didYouMean(unknown, [...inputs])}`,
      `Set one of: ${[...inputs].join(", ")}.`,
    );
}

const peopleOf = ({ askedBy, approvedBy }: Setup) => ({ askedBy, approvedBy });

async function drive(
  host: Host,
  folder: RunFolder,
  setup: Setup,
  catalog: Catalog,
  { restart } = { restart: false },
): Promise<RunReport> {
  const emit = (event: RunEvent) => {
    try {
      if (event.type === "run.saved") folder.writeReport({ ...event.report, ...peopleOf(setup) });
      else folder.appendEvent(event);
    } finally {
      // With a full disk, this is the only word of how the run stands.
      host.onEvent(event);
    }
  };
  const save = (change: Partial<RunReport>) =>
    emit({ type: "run.saved", report: { ...folder.readReport(), ...change } });
  try {
    save({
      status: "running",
      verified: false,
      values: "unconfirmed",
      missing: [],
      handoff: undefined,
      error: undefined,
    });
    return await advanceIn(new Context(host.root, folder, setup, catalog, emit), restart);
  } catch (error) {
    const { message, next } = problemOf(error);
    if (!(error instanceof Interrupted))
      save({
        status: "failed",
        error: { message, next: `${next} The run can go on with: baton resume ${setup.run}` },
      });
    throw error;
  }
}

async function advanceIn(context: Context, restart: boolean): Promise<RunReport> {
  const { folder, setup, emit } = context;
  const services = {
    context,
    branches: new Branches(context),
    workbench: new Workbench(context),
    models: new Models(context),
  };
  const ports: Ports = {
    ...lookupsIn(context),
    modelAttempts: (subagent) => services.models.attemptsFor(subagent),
    checkGates: (report) => askGates(context, report),
    delegate: (assignment) => attempt(services, assignment),
    record: (job) => services.branches.record(job),
    verify: (job) => verify(services, job),
    emit,
  };

  const { run, request, mode, engine, answers, approved } = setup;
  const checkpointer = SqliteSaver.fromConnString(join(folder.path, "checkpoints.db"));
  // In WAL mode this still survives a kill, and spares a flush to disk at every step.
  checkpointer.db.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
  const report = await advance(
    { run, request, mode, engine, answers, approved },
    withEarlierWork(ports, services),
    checkpointer,
    restart,
  );
  if (report.status === "done") removeWorktrees(folder, setup);
  if (report.status === "failed") removeWorktrees(folder, setup, ["head", "base"]);

  const timed = {
    ...report,
    ...peopleOf(setup),
    timing: { totalMs: Math.round(performance.now()), ...context.spent },
  };
  folder.writeReport(timed);
  return timed;
}
