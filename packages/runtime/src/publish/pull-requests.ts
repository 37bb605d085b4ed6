import { type Forge, ForgeError, type PullRequest } from "@baton-orchestrator/forges";
import type { Account } from "./account.ts";
import { describe, renewed } from "./describe.ts";
import type { Session } from "./session.ts";
import type { HostedParcel } from "./survey.ts";

/** Opens a repository's pull request unless it has one, and writes it in the journal. */
export async function openPullRequest(
  session: Session,
  account: Account,
  parcel: HostedParcel,
  title: string,
): Promise<void> {
  const { host, folder, journal, options } = session;
  const { repo, change, baseBranch, outlet } = parcel;
  if (journal.of(repo)?.pullRequest) return;
  host.onStep(`Opening the pull request of ${repo}`);
  const body = describe(account, change, outlet.forge.bodyLimit);
  const wanted = { title, body, draft: options.draft, branch: change.branch, base: baseBranch };
  const { number, url, openedAt, draft } =
    parcel.pullRequest ?? (await create(outlet.forge, wanted, folder.readSetup().startedAt));
  journal.notePullRequest(repo, { number, url, openedAt, draft, reviewers: [] });
  account.links.set(repo, url);
}

/** A request that failed may have worked, and one that a killed Baton sent may have just arrived. */
async function create(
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
    return create(forge, wanted, since, retriesLeft - 1);
  }
}

/** Renews the description and asks the reviewers. A draft that a person made or ended stays as they left it. */
export async function bringUpToDate(
  { journal, options: { draft, dryRun }, result }: Session,
  account: Account,
  { repo, change, outlet: { forge }, pullRequest }: HostedParcel,
): Promise<{ body: string; isChanged: boolean }> {
  const noted = journal.of(repo)?.pullRequest;
  // Read afresh, since someone may have edited it while the checks ran.
  const current = noted ? await forge.read(noted.number) : pullRequest;
  const body = renewed(current?.body ?? "", forge.bodyLimit, (mostBytes) =>
    describe(account, change, mostBytes),
  );
  const plain = (text = "") => text.replaceAll("\r\n", "\n").trim();
  const update = {
    ...(plain(body) !== plain(current?.body) && { body }),
    ...(draft !== noted?.draft && draft !== current?.draft && { draft }),
  };
  const isChanged = Object.keys(update).length > 0;
  if (dryRun || !noted || !current) return { body, isChanged };
  if (isChanged) await forge.update(noted.number, update);

  const unasked = (account.reviewers[repo] ?? [])
    .map(({ name }) => name)
    .filter((name) => !noted.reviewers.includes(name));
  const { requested, warnings } = await forge.requestReviewers(current, unasked);
  result.warnings.push(...warnings.map((warning) => `${repo}: ${warning}`));
  journal.notePullRequest(repo, { ...noted, draft, reviewers: [...noted.reviewers, ...requested] });
  return { body, isChanged };
}
