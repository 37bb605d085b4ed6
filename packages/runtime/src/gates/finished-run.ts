import type { GateResult } from "@baton-orchestrator/core";
import { readConfig } from "@baton-orchestrator/repos";
import { loadCatalog } from "../catalog/catalog.ts";
import { Context } from "../context.ts";
import type { RunFolder, Setup } from "../runs/run-folder.ts";
import type { Host } from "../runs/start.ts";
import { askGate, askGates } from "./ask-gates.ts";
import { gateRunOf } from "./gate-run.ts";
import { checkGateOptions, loadGates } from "./load-gates.ts";
import { addOverrides, checkOverrides, type Overrides } from "./overrides.ts";

type Bases = Setup["bases"];
type Place = Pick<Host, "root" | "shipped">;

/** A stored run, with the gates of today's config. */
async function contextOf({ root, shipped }: Place, folder: RunFolder, bases?: Bases): Promise<Context> {
  const current = readConfig(root);
  const catalog = await loadCatalog(shipped, { root, ...current });
  await checkGateOptions(root, current, catalog);
  const setup = folder.readSetup();
  const config = { ...setup.config, gates: current.gates, sandbox: current.sandbox };
  return new Context(root, folder, { ...setup, config, bases: bases ?? setup.bases }, catalog, () => {});
}

/**
 * Asks the gates again about a finished run, and saves their answers in its report. The caller holds the
 * run's lock, and may go on if no answer `isShut`. `bases` are for a run that is about to be redone on them.
 */
export async function askGatesAgain(
  place: Place,
  folder: RunFolder,
  overrides: Overrides = {},
  bases?: Bases,
): Promise<GateResult[]> {
  const context = await contextOf(place, folder, bases);
  const report = folder.readReport();
  checkOverrides(overrides, context.config);
  addOverrides(folder, overrides, report.gates);
  const gates = await askGates(context, report);
  folder.writeReport({ ...report, gates });
  return gates;
}

export interface Reviewers {
  /** For each changed repository: `@user`, `@org/team` or an email address, and why. */
  byRepo: Record<string, { name: string; why: string }[]>;
  /** Such as a line of CODEOWNERS that is skipped. */
  warnings: string[];
}

/** The owners of a run's changed files, with or without a gate, and those whom its gates have named. */
export async function reviewersOf(place: Place, folder: RunFolder): Promise<Reviewers> {
  const context = await contextOf(place, folder);
  const report = folder.readReport();
  const gate = (await loadGates(["reviewers"], context.catalog)).get("reviewers");
  const owners =
    gate && (await askGate(gate, context.config.gates.reviewers ?? {}, gateRunOf(context, report)));

  const named = [owners, ...report.gates.filter(({ name }) => name !== "reviewers")].flatMap(
    (each) => each?.reviewers ?? [],
  );
  const byRepo = report.changes.map(({ repo }) => {
    const own = named
      // A GitLab role owns files, and cannot be asked.
      .filter((each) => each.repo === repo && !each.name.startsWith("@@"))
      .map(({ name, why }) => [name.toLowerCase(), { name, why }] as const);
    return [repo, [...new Map(own).values()]];
  });
  const notes = owners?.details?.filter(({ blocks }) => !blocks).map(({ text }) => text) ?? [];
  return {
    byRepo: Object.fromEntries(byRepo),
    warnings: owners?.state === "unknown" ? [`The owners could not be found: ${owners.reason}`] : notes,
  };
}
