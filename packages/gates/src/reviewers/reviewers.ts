import { defineGate, type GateRun, type Verdict } from "@baton-orchestrator/sdk";
import { didYouMean } from "@baton-orchestrator/sdk/toolkit";
import picomatch from "picomatch";
import { inScope, unknownStages } from "../scope.ts";
import { count, firstOf } from "../words.ts";
import { type ReviewersOptions, reviewersOptions } from "./options.ts";
import { readCodeowners } from "./read-codeowners.ts";
import { sensitiveFields } from "./sensitive-fields.ts";

type Site = GateRun["sites"][number];
type Owner = { name: string; why: string };

export const reviewers = defineGate({
  name: "reviewers",
  options: reviewersOptions,
  validate: ({ require, owners }, { stages, repos }) => [
    ...unknownStages(require ? [require] : [], stages, ["require"]),
    ...unknownStages(owners, stages, ["owners"]),
    ...owners.flatMap(({ paths = [] }, index) =>
      paths
        .map((path) => path.split("/")[0] ?? "")
        .filter((repo) => !repos.some((name) => picomatch.isMatch(name, repo || "/")))
        .map((repo) => ({
          path: ["owners", index, "paths"],
          message: `a path is REPO/PATH, and "${repo}" is not under repos.${didYouMean(repo, repos)}`,
        })),
    ),
  ],

  async check(options, run): Promise<Verdict> {
    const repos = [...new Set(run.sites.map(({ repo }) => repo))];
    const codeowners = new Map(repos.map((repo) => [repo, codeownersOf(repo, options, run)]));
    const owned = run.sites.map((site) => ({
      site,
      owners: [...(codeowners.get(site.repo)?.ownersOf(site.path) ?? []), ...configured(site, options, run)],
    }));
    const unowned = owned
      .filter(
        ({ site, owners }) => owners.length === 0 && options.require && fits(options.require, site, run),
      )
      .map(({ site }) => `${site.repo}/${site.path}`);

    const sensitive = sensitiveFields(run, options.privacy.fields);
    const privacy = sensitive.length > 0 ? options.privacy.reviewers : [];
    const all = [
      ...owned.flatMap(({ site, owners }) => owners.map((owner) => ({ repo: site.repo, ...owner }))),
      ...repos.flatMap((repo) => privacy.map((name) => ({ repo, name, why: sensitive.join("; ") }))),
    ];
    const warnings = [
      ...[...codeowners.values()].flatMap((each) => each.warnings),
      ...(privacy.length > 0 ? [] : sensitive.map((why) => `${why}, and no privacy reviewer is named.`)),
    ];

    const names = new Set(all.map(({ name }) => name.toLowerCase()));
    return {
      state: unowned.length > 0 ? "blocked" : "clear",
      reason:
        unowned.length > 0
          ? `Nobody owns ${firstOf(unowned, 1)}. Name an owner in the base branch's CODEOWNERS, or in baton.yaml.`
          : `${count(names.size, "reviewer")} for ${count(run.sites.length, "file")}.`,
      details: [
        // A new migration's number may change with the base, and an override should still know the site.
        ...unowned.map((file) => ({ text: `${file} has no owner.`, blocks: true, id: withoutNumber(file) })),
        ...warnings.map((text) => ({ text })),
      ],
      reviewers: all.filter(
        ({ repo, name }, index) =>
          all.findIndex((each) => each.repo === repo && each.name.toLowerCase() === name.toLowerCase()) ===
          index,
      ),
    };
  },
});

const withoutNumber = (file: string) => file.replace(/(?<=\/V?)\d+(?=[_.-][^/]*$)/, "N");

const fits = (scope: Parameters<typeof inScope>[0], { stage }: Site, { entities }: GateRun) =>
  inScope(scope, { stages: [stage], entities });

function configured(site: Site, { owners }: ReviewersOptions, run: GateRun): Owner[] {
  const isIn = (glob: string) =>
    picomatch([glob, `${glob.replace(/\/$/, "")}/**`], { dot: true })(`${site.repo}/${site.path}`);
  return owners
    .filter((rule) => fits(rule, site, run) && (rule.paths?.some(isIn) ?? true))
    .flatMap((rule) => rule.reviewers.map((name) => ({ name, why: "baton.yaml" })));
}

function codeownersOf(repo: string, { syntax }: ReviewersOptions, run: GateRun) {
  const forge = run.forgeOf(repo);
  // Repositories on Gitea often come with a file in GitHub's form, whose owners are still meant.
  const { file, problems, linesFor } = readCodeowners(
    (path) => run.readBase(repo, path),
    syntax ?? (forge === "gitea" ? undefined : forge),
  );
  return {
    warnings: problems.map(({ line, why }) => `${repo}/${file}${line ? `:${line}` : ""} is skipped: ${why}.`),
    ownersOf: (path: string): Owner[] =>
      linesFor(path).flatMap(({ line, owners, section }) => {
        const why = [`${file}:${line}`, section].filter(Boolean).join(", ");
        return owners.map((name) => ({ name, why }));
      }),
  };
}
