import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Change } from "@baton-orchestrator/core";
import { type Forge, ForgeError, type PullRequest } from "@baton-orchestrator/forges";
import { formatPatches } from "@baton-orchestrator/repos";
import { titleOf } from "../branches.ts";
import { type Account, describe, renewed } from "./describe.ts";
import type { Journal } from "./journal.ts";
import { titleText } from "./markdown.ts";
import { push } from "./pushes.ts";
import type { Standing } from "./survey.ts";

/** One repository's part of a change, with its branch's tip on the remote. */
export interface Parcel extends Standing {
  change: Change;
  lease: string | undefined;
}

/** What was done for one repository, or in a dry run would be. */
export interface Delivery {
  repo: string;
  branch: string;
  actions: ("push" | "open" | "update" | "write-patch")[];
  title: string;
  body: string;
  /** Where a repository with no forge has its patch and its description. */
  patch?: string;
  description?: string;
}

export interface Dispatch {
  account: Account;
  journal: Journal;
  /** The folder for patches. */
  out: string;
  startedAt: string;
  draft: boolean;
  hooks: boolean;
  dryRun: boolean;
  say(text: string): void;
  warn(text: string): void;
}

/** Each step first looks at what is there, so that after a kill the whole can simply be done again. */
export async function deliver(dispatch: Dispatch, parcels: Parcel[]): Promise<Delivery[]> {
  const { journal, dryRun, hooks, say } = dispatch;
  const links = new Map(dispatch.account.links);
  const account = { ...dispatch.account, links };
  const title = titleText(titleOf(account.job));
  const deliveries = parcels.map(({ repo, change, outlet, lease, pullRequest }): Delivery => {
    const actions = outlet
      ? [...(lease === change.head ? [] : ["push" as const]), ...(pullRequest ? [] : ["open" as const])]
      : ["write-patch" as const];
    return { repo, branch: change.branch, actions, title, body: "" };
  });
  const onForges = dryRun
    ? []
    : parcels.flatMap((parcel) => (parcel.outlet ? { ...parcel, outlet: parcel.outlet } : []));
  const bodyOf = (change: Change, forge: Forge | undefined, old = "") =>
    renewed(old, forge?.bodyLimit ?? Number.POSITIVE_INFINITY, (mostBytes) =>
      describe(account, change, mostBytes),
    );

  // No pull request opens until every branch is there, so a hook that fails leaves no half of a set to review.
  for (const parcel of onForges.filter(({ lease, change }) => lease !== change.head)) {
    say(`Pushing ${parcel.repo}`);
    await push(journal, parcel, parcel.change, { lease: parcel.lease, hooks });
  }
  for (const { repo, change, baseBranch, outlet, pullRequest } of onForges) {
    if (!pullRequest) say(`Opening the pull request of ${repo}`);
    const text = { title, body: bodyOf(change, outlet.forge), draft: dispatch.draft };
    const opened =
      pullRequest ??
      (await open(outlet.forge, { ...text, branch: change.branch, base: baseBranch }, dispatch.startedAt));
    const { number, url, openedAt, draft } = opened;
    if (!journal.of(repo)?.pullRequest)
      journal.notePullRequest(repo, { number, url, openedAt, draft, reviewers: [] });
    links.set(repo, url);
  }

  for (const [index, parcel] of parcels.entries()) {
    const { repo, change, outlet, folder } = parcel;
    const delivery = deliveries[index] as Delivery;
    const number = journal.of(repo)?.pullRequest?.number ?? parcel.pullRequest?.number;
    // Read afresh, since someone may have edited it while the checks ran.
    const current = number === undefined ? undefined : await outlet?.forge.read(number);
    delivery.body = bodyOf(change, outlet?.forge, current?.body);
    if (outlet && current) {
      const isChanged = await bringUpToDate(dispatch, repo, outlet.forge, current, delivery.body);
      if (isChanged && parcel.pullRequest) delivery.actions.push("update");
    } else if (!outlet) {
      const [patch, description] = [join(dispatch.out, `${repo}.patch`), join(dispatch.out, `${repo}.md`)];
      Object.assign(delivery, { patch, description });
      if (dryRun) continue;
      mkdirSync(dispatch.out, { recursive: true });
      writeFileSync(patch, formatPatches(folder, change.base, change.head));
      writeFileSync(description, `# ${title}\n\n${delivery.body}\n`);
    }
  }
  return deliveries;
}

/** A request that failed may have worked, and one that a killed Baton sent may have just arrived. */
async function open(
  forge: Forge,
  wanted: Parameters<Forge["create"]>[0],
  since: string,
  retriesLeft = 1,
): Promise<PullRequest> {
  try {
    return await forge.create(wanted);
  } catch (error) {
    if (!(error instanceof ForgeError)) throw error;
    const found = await forge.findByBranch(wanted.branch, since);
    if (found) return found;
    const wasRefused = error.status !== undefined && error.status < 500;
    if (wasRefused || retriesLeft === 0) throw error;
    return open(forge, wanted, since, retriesLeft - 1);
  }
}

/** Says whether the pull request needed a change. A draft that a person made or ended stays as they left it. */
async function bringUpToDate(
  dispatch: Dispatch,
  repo: string,
  forge: Forge,
  current: PullRequest,
  body: string,
) {
  const { account, journal, draft, dryRun, warn } = dispatch;
  const noted = journal.of(repo)?.pullRequest;
  const plain = (text: string) => text.replaceAll("\r\n", "\n").trim();
  const change = {
    ...(plain(body) !== plain(current.body) && { body }),
    ...(draft !== noted?.draft && draft !== current.draft && { draft }),
  };
  const isChanged = Object.keys(change).length > 0;
  if (dryRun || !noted) return isChanged;
  if (isChanged) await forge.update(current.number, change);

  const unasked = (account.reviewers[repo] ?? []).flatMap(({ name }) =>
    noted.reviewers.includes(name) ? [] : name,
  );
  const { requested, warnings } = await forge.requestReviewers(current, unasked);
  for (const warning of warnings) warn(`${repo}: ${warning}`);
  journal.notePullRequest(repo, { ...noted, draft, reviewers: [...noted.reviewers, ...requested] });
  return isChanged;
}
