import { setTimeout as delay } from "node:timers/promises";
import { connectForge, ForgeError, gitEnvironment, type Remote } from "@baton-orchestrator/forges";
import { GitError, resolveBase } from "@baton-orchestrator/repos";
import type { Part } from "./case.ts";
import { History } from "./history.ts";
import { type Landing, landingOf } from "./landing.ts";
import { matchContent } from "./match-content.ts";

/** One repository, and who hears of what is found in it. */
export interface Following extends Remote {
  name: string;
  base: string | undefined;
  offline: boolean;
  /** Asks again about closed pull requests. */
  refresh: boolean;
  /** The commits that are known to have merged some run. */
  claimed: string[];
  onLanding(part: Part, landing: Landing): Promise<void>;
  onNote(note: string): void;
}

const timeoutMs = 15_000;
const longestWaitMs = 10_000;

/** Finds out what became of the parts that have not yet merged, and writes it into their fates. */
export async function followRepo(repo: Following, parts: readonly Part[]): Promise<void> {
  const isOnForge = (part: Part) => part.isPushed && repo.forge !== undefined;
  if (!repo.offline)
    await askForge(
      repo,
      parts.filter((part) => isOnForge(part) && (repo.refresh || part.fate.state !== "closed")),
    );
  for (const part of parts)
    if (part.isPushed && !isOnForge(part) && part.fate.state === "unknown") part.fate.state = "open";
  // A closed pull request may have been merged by hand, or replaced by a person's own.
  await searchBase(
    repo,
    parts.filter(
      (part) =>
        part.fate.state !== "merged" && (!isOnForge(part) || part.fate.state === "closed" || !part.fate.url),
    ),
  );
}

async function askForge(repo: Following, parts: readonly Part[]): Promise<void> {
  if (!repo.forge || parts.length === 0) return;
  const { host } = new URL(repo.forge.url);
  const sleep = async (ms: number) => {
    if (ms > longestWaitMs)
      throw new ForgeError(
        `${host} is limiting the rate of requests.`,
        "Run this again later; it goes on from here.",
      );
    await delay(ms);
  };
  const forge = await connectForge(repo.forge, { timeoutMs, sleep });
  for (const part of parts) {
    try {
      const found = await (part.number
        ? forge.read(part.number)
        : forge.findByBranch(part.branch, part.startedAt));
      if (found && found.branch !== part.branch) {
        repo.onNote(`${found.url} is not the pull request of ${part.run}, so ${repo.name} may have moved.`);
        continue;
      }
      part.fate.url = found?.url;
      if (found?.state !== "merged") part.fate.state = found?.state ?? "open";
      else {
        if (part.pushing?.head === found.head) Object.assign(part, part.pushing);
        await judge(repo, part, () => landingOf(repo, found, part.run, part));
      }
    } catch (error) {
      if (!(error instanceof ForgeError)) throw error;
      repo.onNote(`${error.message} ${error.next}`);
      // Any other failure would only come again.
      if (error.status !== 404) return;
    }
  }
}

async function searchBase(repo: Following, parts: readonly Part[]): Promise<void> {
  const [oldest] = parts.map(({ startedAt }) => startedAt).sort();
  if (!oldest) return;
  const access = { remote: repo.remote, env: gitEnvironment(repo.forge) };
  const { commit, note } = resolveBase(repo.name, repo.folder, repo.base, !repo.offline, access);
  if (note) repo.onNote(note);
  const history = new History(repo.folder, commit, oldest);
  for (const id of repo.claimed) history.claimed.add(id);

  const byTrailer = new Map(parts.map(({ run }) => [run, history.landingOf(run)]));
  const byContent = matchContent(
    repo.folder,
    history,
    parts.filter(({ run }) => !byTrailer.get(run)),
  );
  for (const part of parts) {
    const landing = byTrailer.get(part.run) ?? byContent.get(part.run);
    if (landing) await judge(repo, part, () => landing);
  }
}

/** A merge that cannot be compared counts on neither side. */
async function judge(repo: Following, part: Part, find: () => Landing): Promise<void> {
  try {
    const landing = find();
    await repo.onLanding(part, landing);
    repo.claimed.push(landing.mergeCommit);
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    part.fate.state = "unknown";
    repo.onNote(`${part.run} merged in ${repo.name}, but cannot be compared: ${error.message}`);
  }
}
