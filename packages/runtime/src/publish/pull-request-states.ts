import {
  type CiResult,
  connectForge,
  ForgeError,
  type PullRequest,
  type Remote,
} from "@baton-orchestrator/forges";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { RunFolder } from "../runs/run-folder.ts";
import { type PublishedRepo, readPublication } from "./publication.ts";
import { remotesOf } from "./remotes-of.ts";

const timeoutMs = 4000;

/** How a run's pull request in one repository stands. */
export interface PullRequestState {
  repo: string;
  branch: string;
  /** Absent, as is `url`, while only the branch is known to be there. */
  number?: number;
  url?: string;
  /** `none` if publishing stopped before it was opened, and `unknown` if the forge did not say. */
  state: PullRequest["state"] | "none" | "unknown";
  draft: boolean;
  ci: CiResult["state"] | "unknown";
  failedChecks: string[];
  /** Its tip is not what Baton pushed. */
  edited: boolean;
  reviewers: string[];
  /** Why something is unknown. */
  reason?: string;
}

/** What the journal alone says of a pull request. */
export function lastKnownState(repo: string, { branch, pullRequest }: PublishedRepo): PullRequestState {
  const { number, url, draft = false, reviewers = [] } = pullRequest ?? {};
  return {
    repo,
    branch,
    number,
    url,
    state: "unknown",
    draft,
    ci: "unknown",
    failedChecks: [],
    edited: false,
    reviewers,
  };
}

/** Asks each forge once, and waits only a few seconds. A run that was never published has no pull request. */
export async function readPullRequests(root: string, id: string): Promise<PullRequestState[]> {
  const folder = RunFolder.open(root, id);
  const published = Object.entries(readPublication(folder)?.repos ?? {});
  if (published.length === 0) return [];
  const setup = folder.readSetup();
  let remotes: Record<string, Remote> | undefined;

  return Promise.all(
    published.map(async ([repo, entry]) => {
      const state = lastKnownState(repo, entry);
      try {
        remotes ??= remotesOf(root, setup);
        await fillIn(state, entry, remotes[repo], setup.startedAt);
        return state;
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
        return { ...state, reason: error.message };
      }
    }),
  );
}

/** In place, so that the state is kept when only the CI cannot be read. */
async function fillIn(
  state: PullRequestState,
  entry: PublishedRepo,
  remote: Remote | undefined,
  since: string,
) {
  const address = remote?.forge;
  if (!address) throw new ForgeError(`${state.repo} no longer has a forge.`, "Name it in baton.yaml.");
  const giveUp = () =>
    Promise.reject(
      new ForgeError(`${new URL(address.url).host} is failing, or limiting requests.`, "Try again later."),
    );
  const forge = await connectForge(address, { timeoutMs, sleep: giveUp });
  const found = await (entry.pullRequest
    ? forge.read(entry.pullRequest.number)
    : forge.findByBranch(entry.branch, since));
  if (!found) return void Object.assign(state, { state: "none", ci: "none" });

  const { number, url, draft, head } = found;
  // GitLab gives no head for the first moments of a merge request.
  const edited = head !== "" && !entry.commits.includes(head);
  Object.assign(state, { number, url, draft, state: found.state, edited });
  const ci = await forge.readCi(found);
  Object.assign(state, { ci: ci.state, failedChecks: ci.failed });
}
