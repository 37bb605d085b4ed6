import { defineGate, type GateRun, type OpenWork, type Verdict, z } from "@baton-orchestrator/sdk";
import { orBare } from "./options.ts";
import { isSameEntity, mentions } from "./scope.ts";
import { firstOf } from "./words.ts";

export const overlap = defineGate({
  name: "overlap",
  options: orBare(z.strictObject({ pullRequests: z.enum(["all", "baton", "none"]).default("all") })),

  async check({ pullRequests }, run): Promise<Verdict> {
    const pulls = pullRequests === "none" ? [] : await run.otherPullRequests();
    const open = [...run.otherRuns(), ...pulls.filter(({ entities }) => entities || pullRequests === "all")];
    const clashes = [];
    // One at a time, as forges ask of their clients.
    for (const work of open) {
      const why = await clashWith(work, run);
      if (why) clashes.push({ ...work, why });
    }

    const subject = firstOf(run.entities) || "these files";
    if (clashes.length === 0) return { state: "clear", reason: `No other work on ${subject} is open.` };
    return {
      state: "blocked",
      reason: `Other work on ${subject} is open: ${firstOf(clashes.map(({ id }) => id))}. Merge, close or discard it.`,
      details: clashes.map(({ kind, id, title, url, why }) => ({
        id,
        text: `The ${kind} ${id} ${why}: ${title}`,
        url,
        blocks: true,
      })),
    };
  },
});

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
