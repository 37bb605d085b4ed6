import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { redact } from "@baton-orchestrator/repos";
import {
  diffRun,
  listRuns,
  readEvents,
  readGiven,
  readPullRequests,
  readRun,
  readStages,
} from "@baton-orchestrator/runtime";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { Refusal } from "./refusal.ts";

export const mostDiffBytes = 1024 * 1024;

/** A store that several machines share. It brings this machine's copies up to date. */
export interface SharedRuns {
  pullSummaries(): Promise<void>;
  pull(id: string): Promise<void>;
}

export type StoredRuns = ReturnType<typeof storedRunsIn>;

/** All of the console's reading of runs, whoever started them. Read a run's `report` before its other parts. */
export function storedRunsIn(root: string, shared?: SharedRuns) {
  const report = async (id: string) => {
    await shared?.pull(id);
    try {
      return readRun(root, id);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      throw new Refusal(404, { message: error.message, next: error.next });
    }
  };
  return {
    report,
    list: async () => {
      await shared?.pullSummaries();
      return listRuns(root);
    },
    events: async (id: string) => readEvents(root, id),
    stages: async (id: string) => readStages(root, id).map((stage) => ({ ...stage, roles: stage.role })),
    pullRequests: (id: string) => readPullRequests(root, id),
    given: async (id: string) => readGiven(root, id),
    diffs: async (id: string) =>
      diffRun(root, id, false).map(({ diff, ...change }) => ({ ...change, ...abridged(diff) })),
    documents: async (id: string) => {
      const { documents, handoff } = await report(id);
      const texts = [...(handoff ? [handoff.brief] : []), ...documents].map(async (path) => {
        // A person may have tidied it away.
        const text = await readFile(path, "utf8").catch(() => undefined);
        return text === undefined ? [] : { name: basename(path), text, isBrief: path === handoff?.brief };
      });
      return (await Promise.all(texts)).flat();
    },
  };
}

/** Leaves out whole files, so that one large generated file does not hide the others. */
function abridged(diff: Buffer): { diff: string; omittedFiles: number } {
  const files = diff.toString().split(/^(?=diff --git )/m);
  let room = mostDiffBytes;
  const kept = files.filter((file) => {
    const size = Buffer.byteLength(file);
    if (size > room) return false;
    room -= size;
    return true;
  });
  return { diff: redact(kept.join(""), { keepWords: true }), omittedFiles: files.length - kept.length };
}
