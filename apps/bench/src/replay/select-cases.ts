import { existsSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { type Case, readCases } from "./read-cases.ts";
import type { Options } from "./read-options.ts";

/** The cases that the options ask for: at least one, and none whose kept workspace would be overwritten. */
export function selectCases({ set, measure, only, keep, score }: Options): Case[] {
  const cases = readCases(set, measure).filter(({ id }) => only.test(id));
  if (cases.length === 0)
    throw new UsageError(
      `No id in apps/bench/cases/${set}/${measure}.json matches ${only}.`,
      "Change --only or --set.",
    );
  const keptIn = (folder: string) => cases.filter(({ id }) => existsSync(join(folder, id)));

  const [taken] = keep ? keptIn(keep) : [];
  if (taken)
    throw new UsageError(
      `${keep} already holds ${taken.id}.`,
      "Score it with --score, or keep to another folder.",
    );

  const selected = score ? keptIn(score) : cases;
  if (selected.length === 0)
    throw new UsageError(
      `${score} holds no workspace of these cases.`,
      "Give the measure and --set that --keep had.",
    );
  return selected;
}
