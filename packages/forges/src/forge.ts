export type ForgeKind = "github" | "gitlab" | "gitea" | "forgejo";

/** Where one repository's pull requests are. It holds no secret. */
export interface ForgeAddress {
  kind: ForgeKind;
  /** The forge's front page, with no final slash. */
  url: string;
  /** `OWNER/NAME`, with any subgroups between them. */
  project: string;
  /** The environment variables that may hold the token. The first that is set wins. */
  tokenVariables: string[];
}

/** A pull request, or GitLab's merge request. Times are ISO 8601, in UTC. */
export interface PullRequest {
  number: number;
  url: string;
  /** Without the prefix by which some forges mark a draft. */
  title: string;
  body: string;
  state: "open" | "merged" | "closed";
  draft: boolean;
  author: string;
  /** The branch that it comes from. */
  branch: string;
  fromFork: boolean;
  /** The commit at its tip. */
  head: string;
  /** Where its tip can be fetched, even after its branch is deleted. GitLab drops it two weeks after a merge. */
  headRef: string;
  /** The branch that it goes to. */
  base: string;
  /** A commit of that branch, from before the merge, that the forge compares it with. */
  baseCommit?: string;
  openedAt: string;
  mergedAt?: string;
  /** The last commit that merging put on the base. A fast-forward may have none. */
  mergeCommit?: string;
}

export interface PullRequestText {
  title: string;
  body: string;
  draft: boolean;
}

export interface CiResult {
  /** `none` when nothing has reported on the commit. */
  state: "passed" | "failed" | "pending" | "none";
  /** The names of the checks that failed. */
  failed: string[];
}

export interface ReviewersAsked {
  requested: string[];
  /** One sentence for each reviewer who could not be asked. */
  warnings: string[];
}

/** One repository on a forge. A failure is a `ForgeError`. */
export interface Forge {
  readonly address: ForgeAddress;
  /** The most bytes that Baton puts in a body. */
  readonly bodyLimit: number;
  /**
   * The pull request from a branch of this repository, in any state: the open one, or else the newest.
   * `since`, a time before the branch was made, spares some forges a search of their whole history.
   */
  findByBranch(branch: string, since?: string): Promise<PullRequest | undefined>;
  listOpen(): Promise<PullRequest[]>;
  /** The paths that a pull request changes. A renamed file has both. */
  listFiles(number: number): Promise<string[]>;
  read(number: number): Promise<PullRequest>;
  readCi(pullRequest: Pick<PullRequest, "number" | "head">): Promise<CiResult>;
  /** Is sent once. After a failure it may exist all the same, so ask `findByBranch` before trying again. */
  create(pullRequest: PullRequestText & { branch: string; base: string }): Promise<PullRequest>;
  update(number: number, change: Partial<PullRequestText>): Promise<PullRequest>;
  /** Takes `@user` and `@org/team`, as CODEOWNERS writes them. Leaves out the author, and only warns. */
  requestReviewers(
    pullRequest: Pick<PullRequest, "number" | "author">,
    reviewers: readonly string[],
  ): Promise<ReviewersAsked>;
}
