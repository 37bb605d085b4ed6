import { isMigration, type Role } from "@baton-orchestrator/precedent";
import { type Config, splitFile } from "@baton-orchestrator/repos";
import type { Edit } from "@baton-orchestrator/sdk";
import { isSample, isTest, type StageMap } from "@baton-orchestrator/sdk/host";
import type { Concern } from "./concern.ts";
import { weakening } from "./weakened-test.ts";

/** What the fence judges an edit against. */
export interface Fence {
  writes: readonly Role[];
  stageMap: StageMap;
  config: Config;
  /** A path's git mode on the base, if it is there. */
  modeOf(file: string): string | undefined;
  /** A file's text on the base. Only that is protected: what the run itself added may be corrected. */
  baseOf(file: string): string | undefined;
  /** The base has only a pointer to the file's content. */
  isInLfs?(file: string): boolean;
  /** The files that discovery planned to edit. */
  planned: ReadonlySet<string>;
  /** The user has excluded the file. */
  excludes(file: string): boolean;
  newFields: number;
  /** What the request itself changes in the tests. */
  concern?: Concern | undefined;
}

const definesChecks =
  /\/(GNUmakefile|Makefile|[^/]*\.mk|CMakeLists\.txt|package\.json|pyproject\.toml|setup\.cfg|tox\.ini|pytest\.ini|conftest\.py|pom\.xml|build\.gradle[^/]*|dbt_project\.yml|(vitest|jest)\.config\.\w+|baton\.yaml|\.git(ignore|attributes|modules))$/i;
const omission =
  /(\/\/|#|--|\/\*|<!--|\.\.\.|…)[\s.(…]*(the )?(rest\b.{0,40}|(existing|remaining|other|previous) \w+.{0,30})(unchanged|the same|as before|omitted|here|\.\.\.|…)/gi;

/** Says why a path may not be written at all. It needs no content, so an engine can ask before it edits. */
export function refusePath(file: string, fence: Fence): string | undefined {
  const { repo, path } = splitFile(file);
  const parts = path.split("/");
  if (
    !Object.hasOwn(fence.config.repos, repo) ||
    /[\\\p{Cc}]/u.test(path) ||
    parts.some((part) => /^(\.{0,2}|\.git)$/i.test(part))
  ) {
    return `${file} is outside the repositories' working trees.`;
  }
  const link = parts
    .map((_, end) => `${repo}/${parts.slice(0, end + 1).join("/")}`)
    .find((each) => /^1[26]0/.test(fence.modeOf(each) ?? ""));
  if (link) return `${link} is a symbolic link or a submodule, and nothing is written through one.`;
  if (fence.isInLfs?.(file))
    return `${file} is kept in Git LFS, and Baton edits no pointer. Change it on the base.`;
  if (fence.excludes(file)) return `${file} is excluded, in baton.yaml or for this run.`;

  const place = fence.stageMap.placeOf(file);
  if (place?.role === "generated")
    return `${file} is generated. Change its definition; only the generator writes it.`;
  if (place?.role === "storage" && isMigration(file) && fence.modeOf(file))
    return `${file} is a migration that may already have run. Write a new one.`;
  if (!fence.stageMap.writersOf(file).some((role) => fence.writes.includes(role))) {
    const whose = place ? `belongs to the ${place.role} stage ${place.stage}` : "is in no stage";
    return `${file} ${whose}; this subagent writes only ${fence.writes.join(" and ") || "reports"}.`;
  }
  const namesIt = (command: string) =>
    command.split(/[\s"';&|]+/).some((word) => word.replace(/^\.\//, "") === path);
  const isCheck =
    !isTest(file) && fence.config.stages.some((stage) => stage.repo === repo && stage.checks.some(namesIt));
  if ((definesChecks.test(file) || isCheck) && !fence.planned.has(file))
    return `${file} decides what the checks run, so it stays as it is on the base.`;
  return undefined;
}

/** Says why an edit is refused, whoever made it. `mode` is the new git mode, where an engine can set one. */
export function refuseEdit(
  { file, before, after, mode }: Edit & { mode?: string },
  fence: Fence,
): string | undefined {
  const refusal = refusePath(file, fence);
  if (refusal) return refusal;
  if (mode && /^1[26]0/.test(mode))
    return `${file} is a new symbolic link or submodule, which could point anywhere.`;

  const placeholder = after?.match(omission)?.find((found) => !before?.includes(found));
  if (placeholder) return `${file} has the placeholder "${placeholder}" where code should be.`;

  const original = fence.baseOf(file);
  const holdsTests =
    isTest(file) ||
    fence.stageMap.placeOf(file)?.role === "tests" ||
    /^\s*(data_)?tests:/m.test(original ?? "");
  if (!holdsTests || !fence.modeOf(file)) return undefined;
  const { concern } = fence;
  if (after === null)
    return concern?.mayDelete?.(file) ? undefined : `${file} is a test, and may not be deleted.`;
  const kept = concern?.withoutOwn?.(file, original ?? "") ?? original ?? "";
  // Data may hold any word, such as "skipped".
  const how = isSample(file)
    ? undefined
    : weakening(kept, after, concern?.newFields ?? fence.newFields, concern?.mayBecome);
  return how && `The edit of ${file} weakens a test: ${how}`;
}
