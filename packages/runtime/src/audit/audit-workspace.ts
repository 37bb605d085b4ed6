import { resolve } from "node:path";
import { Auditor, type Gap, type Grid } from "@baton-orchestrator/precedent/audit";
import { readConfig, resolveBase, Snapshot } from "@baton-orchestrator/repos";
import { didYouMean, FactFinder, StageMap, siteRulesOf, UsageError } from "@baton-orchestrator/sdk/host";
import { loadCatalog, type Shipped } from "../catalog/catalog.ts";
import { covers, type IgnoreEntry, namesEntity } from "./ignore-list.ts";
import { typeNamesIn } from "./type-names-in.ts";

// No rule names this, so only the rules for all entities apply.
const everyEntity = "";

export interface AuditReport {
  version: 1;
  gaps: Gap[];
  entities: Grid[];
  /** What looked like an entity, but has no second list that can be read. */
  skipped: string[];
  /** The gaps that the ignore list covers, each with the entry that does. */
  ignored: (Gap & { ignoredBy: IgnoreEntry })[];
  /** The entries of the ignore list that cover no gap. */
  unusedIgnores: IgnoreEntry[];
  /** What was read in each repository. */
  bases: { repo: string; ref: string; commit: string }[];
}

/** Audits the named entities, or else all, on the base commits. It fetches nothing and writes nothing. */
export async function auditWorkspace(
  root: string,
  shipped: Shipped,
  names: readonly string[],
): Promise<AuditReport> {
  const config = readConfig(root);
  const checkouts = Object.entries(config.repos).map(([name, { path, base, remote }]) => {
    const folder = resolve(root, path);
    return { name, folder, ...resolveBase(name, folder, base, false, { remote }) };
  });
  const files = new Snapshot(checkouts, config.stages);
  const stageMap = new StageMap(config.stages.map((stage) => ({ ...stage, roles: stage.role })));
  const { knowledge } = await loadCatalog(shipped, { root, subagents: config.subagents });

  const rules = siteRulesOf(config.sites, files, stageMap);
  const auditor = new Auditor({
    files,
    placeOf: (file) => (rules.excludes(file, everyEntity) ? undefined : stageMap.placeOf(file)),
    typeNamesOf: typeNamesIn(files, new FactFinder(knowledge, files)),
  });

  const named = names.map((name) => {
    const audit = auditor.audit(name);
    if (audit) return audit;
    throw new UsageError(
      auditor.entities.includes(name)
        ? `No later stage lists the fields of "${name}" in a form that can be read.`
        : `No stage lists the fields of "${name}".${didYouMean(name, auditor.entities)}`,
      "See the entities with: baton audit",
    );
  });
  const all = names.length > 0 ? named : auditor.entities.flatMap((entity) => auditor.audit(entity) ?? []);
  const audits = [...new Map(all.map((audit) => [audit.grid.entity, audit])).values()];
  // An audit of nothing must not pass in CI.
  if (audits.length === 0) {
    throw new UsageError(
      "No entity was found: no list of fields is repeated from one stage to another.",
      "Check the stages' paths with: baton doctor   Or name one: baton audit ENTITY",
    );
  }

  const { ignore } = config.audit;
  const found = audits.flatMap(({ gaps }) => gaps);
  const entities = audits.map(({ grid }) => grid);
  const wasTried = (entry: IgnoreEntry) =>
    names.length === 0 || entities.some(({ entity }) => namesEntity(entry, entity));
  const gaps = found.filter((gap) => !ignore.some((entry) => covers(entry, gap)));
  return {
    version: 1,
    gaps,
    entities,
    skipped:
      names.length > 0
        ? []
        : auditor.entities.filter((name) => !entities.some(({ entity }) => entity === name)),
    ignored: found.flatMap((gap) => {
      const ignoredBy = ignore.find((entry) => covers(entry, gap));
      return ignoredBy ? [{ ...gap, ignoredBy }] : [];
    }),
    unusedIgnores: ignore.filter((entry) => wasTried(entry) && !found.some((gap) => covers(entry, gap))),
    bases: checkouts.map(({ name, ref, commit }) => ({ repo: name, ref, commit })),
  };
}
