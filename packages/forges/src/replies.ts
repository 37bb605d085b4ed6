import { z } from "zod";
import type { CiResult, PullRequest } from "./forge.ts";

export const time = z.iso.datetime({ offset: true }).transform((text) => new Date(text).toISOString());

/** An id is handed to git, so it must be nothing else. */
export const commitId = z.string().regex(/^[0-9a-f]{40,64}$/);

/** Forges write what is absent as null, as empty text, or not at all. */
export const maybe = <Value>(schema: z.ZodType<Value>) =>
  z.preprocess((value) => value || undefined, schema.optional());

export const changedFiles = z
  .array(z.object({ filename: z.string(), previous_filename: maybe(z.string()) }))
  .transform((files) => files.flatMap((file) => [file.previous_filename ?? [], file.filename].flat()));

export function ciResultOf(checks: readonly { name: string; state: CiResult["state"] }[]): CiResult {
  const states = new Set(checks.map(({ state }) => state));
  return {
    state: (["failed", "pending", "passed"] as const).find((state) => states.has(state)) ?? "none",
    failed: checks.filter(({ state }) => state === "failed").map(({ name }) => name),
  };
}

/** Of the pull requests from a branch, the open one or else the newest. A fork may have a branch of that name. */
export function chooseFrom(branch: string, pullRequests: readonly PullRequest[]): PullRequest | undefined {
  const own = pullRequests
    .filter((each) => each.branch === branch && !each.fromFork)
    .sort((a, b) => b.number - a.number);
  return own.find(({ state }) => state === "open") ?? own[0];
}
