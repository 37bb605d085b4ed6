import { defineGate, type GateRun, type OpenWork, type Verdict, z } from "@baton-orchestrator/sdk";
import { orBare } from "./options.ts";
import { isSameEntity, mentions } from "./scope.ts";
import { firstOf } from "./words.ts";

export const overlap = defineGate({
  name: "overlap",
  options: orBare(z.strictObject({ pullRequests: z.enum(["all", "baton", "none"]).default("all") })),

  async check({ pullRequests }, run): Promise<Verdict> {
    const clashes = await clashesAmong(run.otherRuns(), run);
    // An override of a forge that is down must not let through what can be seen without it.
    let failure: string | undefined;
    try {
      const pulls = pullRequests === "none" ? [] : await run.otherPullRequests();
      const counted = pulls.filter(({ entities }) => entities || pullRequests === "all");
      clashes.push(...(await clashesAmong(counted, run)));
    } catch (error) {
      const { message, next = "" } = error as Error & { next?: string };
      failure = `${message} ${next}`.trim();
    }

    const subject = firstOf(run.entities) || "these files";
    const details = [...clashes, ...(failure ? [{ id: "forge", text: failure, blocks: true }] : [])];
    if (clashes.length > 0) {
      const names = firstOf(clashes.map(({ id }) => id));
      const reason = `Other work on ${subject} is open: ${names}. Merge, close or discard it.`;
      return { state: "blocked", reason, details };
    }
    return failure
      ? { state: "unknown", reason: failure, details }
      : { state: "clear", reason: `No other work on ${subject} is open.` };
  },
});

async function clashesAmong(open: readonly OpenWork[], run: GateRun) {
  const clashes = [];
  // One at a time, as forges ask of their clients.
  for (const work of open) {
    const { kind, id, title, url } = work;
    const why = await clashWith(work, run);
    if (why) clashes.push({ id, text: `The ${kind} ${id} ${why}: ${title}`, url, blocks: true });
  }
  return clashes;
}

/** Baton's own work says which entities it is on. Of a person's, only the title and the files can tell. */
async function clashWith({ entities, title, files }: OpenWork, run: GateRun): Promise<string | undefined> {
  if (entities) {
    const shared = run.entities.find((own) => entities.some((entity) => isSameEntity(entity, own)));
    return shared && `changes ${shared}`;
  }
  const named = run.entities.find((entity) => mentions(title, entity));
  if (named) return `names ${named}`;
  const changed = new Set(await files());
  const shared = run.sites.map(({ repo, path }) => `${repo}/${path}`).filter((file) => changed.has(file));
  return shared.length > 0 ? `changes ${firstOf(shared)}` : undefined;
}
