import { locateRemotes } from "@baton-orchestrator/forges";
import { readConfig } from "@baton-orchestrator/repos";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { type Catalog, loadCatalog, type Shipped } from "../catalog/catalog.ts";
import { countDrafts } from "../drafts/draft.ts";
import { Drafter } from "../drafts/drafter.ts";
import { draftFromRetries, mayHaveRetries } from "../drafts/from-retries.ts";
import { draftFromReview } from "../drafts/from-review.ts";
import { RunFolder } from "../runs/run-folder.ts";
import { type Case, openCase, type Part } from "./case.ts";
import { type Figures, figuresOf } from "./figures.ts";
import { findEdits } from "./find-edits.ts";
import { followRepo } from "./follow-repo.ts";
import type { Landing } from "./landing.ts";
import { readVerdicts, stateOf, type Verdict, writeVerdict } from "./verdict.ts";

export interface StatsOptions {
  /** Asks no forge and fetches nothing. */
  offline?: boolean;
  /** Asks again about closed pull requests, which may have been reopened. */
  refresh?: boolean;
  /** Counts only the runs that started at or after this time. */
  since?: Date;
}

export interface Stats extends Figures {
  version: 1;
  /** How many drafts wait for a person. */
  drafts: number;
  /** What could not be found out. */
  notes: string[];
}

/** Follows every run that has not merged, keeps its verdict, drafts what it teaches, and adds them all up. */
export async function readStats(root: string, shipped: Shipped, options: StatsOptions = {}): Promise<Stats> {
  const { offline = false, refresh = false, since } = options;
  const config = readConfig(root);
  const { verdicts: kept, unreadable } = readVerdicts(root);
  const notes = new Set(
    [...unreadable.values()].map((path) => `${path} cannot be read. Upgrade Baton, or delete it.`),
  );
  const noting = async (work: () => unknown) => {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      notes.add(`${error.message} ${error.next}`);
    }
  };
  const isWanted = ({ startedAt }: Verdict) => !since || Date.parse(startedAt) >= since.getTime();

  const cases: Case[] = [];
  for (const folder of RunFolder.candidates(root)) {
    const verdict = kept.get(folder.id);
    if ((verdict && stateOf(verdict) === "merged") || unreadable.has(folder.id) || !folder.exists()) continue;
    await noting(() => {
      const opened = openCase(folder, verdict);
      if (opened && isWanted(opened.verdict)) cases.push(opened);
    });
  }

  let catalog: Promise<Catalog> | undefined;
  const drafterOf = async (opened: Case) => {
    catalog ??= loadCatalog(shipped, { root, ...config });
    return new Drafter(root, config, await catalog, opened);
  };
  const keep = ({ verdict }: Case) => {
    if (
      stateOf(verdict) === "unpublished" ||
      JSON.stringify(verdict) === JSON.stringify(kept.get(verdict.run))
    )
      return;
    writeVerdict(root, verdict);
    kept.set(verdict.run, structuredClone(verdict));
  };

  const parts = cases.flatMap((each) => each.parts).filter(({ fate }) => fate.state !== "merged");
  const remotes = parts.length > 0 ? locateRemotes(root, config) : {};
  for (const name of new Set(parts.map(({ repo }) => repo))) {
    const remote = remotes[name];
    if (!remote) {
      notes.add(`The repository "${name}" is no longer in baton.yaml, so its changes are not followed.`);
      continue;
    }
    const onLanding = async (part: Part, landing: Landing) => {
      const found = findEdits(remote.folder, part, landing);
      const edits = found.length > 0 ? draftFromReview(await drafterOf(part.of), part, found) : [];
      Object.assign(part.fate, {
        state: "merged",
        mergedAt: landing.mergedAt,
        mergeCommit: landing.mergeCommit,
        edits,
      });
      // At once, so that a kill or a rate limit loses nothing.
      keep(part.of);
    };
    const claimed = [...kept.values()].flatMap(({ repos }) => repos[name]?.mergeCommit ?? []);
    const repo = { ...remote, name, base: config.repos[name]?.base, offline, refresh, claimed };
    await noting(() =>
      followRepo(
        { ...repo, onLanding, onNote: (note) => notes.add(note) },
        parts.filter(({ repo }) => repo === name),
      ),
    );
  }
  for (const opened of cases) {
    if (mayHaveRetries(opened)) await noting(async () => draftFromRetries(await drafterOf(opened)));
    keep(opened);
  }

  // A discarded run still counts if it had come to an end.
  const ended = [...kept.values()].filter(
    (verdict) => /merged|closed/.test(stateOf(verdict)) && isWanted(verdict),
  );
  const verdicts = new Map(
    [...ended, ...cases.map(({ verdict }) => verdict)].map((verdict) => [verdict.run, verdict]),
  );
  return { version: 1, drafts: countDrafts(root), notes: [...notes], ...figuresOf([...verdicts.values()]) };
}
