import {
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Config, configName, readConfig, Snapshot } from "@baton-orchestrator/repos";
import { StageMap, siteRulesOf, UsageError } from "@baton-orchestrator/sdk/host";
import { resolveBases } from "../runs/resolve-bases.ts";
import { addSiteRule } from "./add-site-rule.ts";
import { type Decision, type Draft, pathOf, readDraft } from "./draft.ts";

export interface Decided {
  id: string;
  decision: Decision;
  summary: string;
  /** The file that was written, from the workspace's folder. */
  file?: string;
}

/** Only a person's command comes here. It is safe to repeat after a kill. */
export function decideDraft(root: string, id: string, decision: Decision): Decided {
  const draft = readDraft(root, id);
  const file = decision === "accepted" ? apply(root, draft) : undefined;
  const decided = pathOf(root, draft.id, decision);
  mkdirSync(dirname(decided), { recursive: true });
  renameSync(draft.path, decided);
  return { id: draft.id, decision, summary: draft.summary, file };
}

function apply(root: string, { site, knowledge, path }: Draft): string | undefined {
  if (site) {
    const config = readConfig(root);
    if (config.sites.some((rule) => isDeepStrictEqual(rule, site))) return configName;
    checkRule(root, config, site);
    // A link stays a link.
    const target = realpathSync(join(root, configName));
    writeFileSync(`${target}.new`, addSiteRule(readFileSync(target), site), { mode: statSync(target).mode });
    renameSync(`${target}.new`, target);
    return configName;
  }
  if (!knowledge) return undefined;
  const target = join(root, knowledge.file);
  if (existsSync(target) && readFileSync(target, "utf8") !== knowledge.text)
    throw new UsageError(`${knowledge.file} already exists.`, `Give the file another name in ${path}.`);
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, knowledge.text);
  return knowledge.file;
}

/** A rule for a file that has since gone would stop every run. */
function checkRule(root: string, config: Config, rule: Config["sites"][number]): void {
  const checkouts = Object.entries(resolveBases(root, config, "plan")).map(([name, base]) => ({
    ...base,
    name,
    folder: resolve(root, config.repos[name]?.path ?? ""),
  }));
  const stages = config.stages.map((stage) => ({ ...stage, roles: stage.role }));
  siteRulesOf([rule], new Snapshot(checkouts, config.stages), new StageMap(stages, config.probe?.inputs));
}
