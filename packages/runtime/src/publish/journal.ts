import type { RunFolder } from "../runs/run-folder.ts";
import { type Publication, type PublishedRepo, readPublication, writePublication } from "./publication.ts";

/** Keeps a run's publication up to date on disk, step by step. A dry run's stays in memory. */
export class Journal {
  readonly run: string;
  readonly publication: Publication;
  readonly #folder: RunFolder | undefined;

  constructor(folder: RunFolder, isDryRun: boolean) {
    this.run = folder.id;
    this.publication = readPublication(folder) ?? { version: 1, run: folder.id, repos: {} };
    this.#folder = isDryRun ? undefined : folder;
  }

  of(repo: string): PublishedRepo | undefined {
    return this.publication.repos[repo];
  }

  beginPush(
    repo: string,
    target: Pick<PublishedRepo, "remote" | "baseBranch" | "branch">,
    pushing: { base: string; head: string },
    commits: readonly string[],
  ): void {
    const earlier = this.of(repo);
    const all = [...new Set([...(earlier?.commits ?? []), ...commits])];
    this.#set(repo, { base: pushing.base, ...earlier, ...target, pushing, commits: all });
  }

  /** If the remote is where the last push meant it to be, that push has arrived. */
  settlePush(repo: string, tip: string | undefined): void {
    const published = this.of(repo);
    if (published?.pushing && published.pushing.head === tip)
      this.#set(repo, { ...published, ...published.pushing, pushing: undefined });
  }

  notePullRequest(repo: string, pullRequest: NonNullable<PublishedRepo["pullRequest"]>): void {
    const published = this.of(repo);
    if (published) this.#set(repo, { ...published, pullRequest });
  }

  #set(repo: string, published: PublishedRepo): void {
    this.publication.repos[repo] = published;
    if (this.#folder) writePublication(this.#folder, this.publication);
  }
}
