import type { PullRequestState } from "@baton-orchestrator/runtime";
import { printable, style, table } from "./style.ts";

function ciOf({ ci, failedChecks }: PullRequestState): string {
  if (ci === "failed") return style.bad(printable(`failed: ${failedChecks.join(", ")}`));
  return ci === "passed" ? style.good(ci) : ci === "none" ? style.dim(ci) : ci;
}

function stateOf({ state, draft, edited }: PullRequestState): string {
  const word = state === "open" && draft ? "draft" : state === "none" ? "not opened" : state;
  return `${state === "merged" ? style.good(word) : word}${edited ? ", edited" : ""}`;
}

/** A row for each pull request, and then why anything is unknown. */
export function renderPullRequests(pullRequests: readonly PullRequestState[]): string {
  if (pullRequests.length === 0) return "";
  const rows = pullRequests.map((each) => [
    each.repo,
    stateOf(each),
    ciOf(each),
    printable(each.url ?? each.branch),
    printable(each.reviewers.join(" ")),
  ]);
  const reasons = new Set(pullRequests.flatMap(({ reason }) => reason ?? []));
  const hasReviewers = pullRequests.some(({ reviewers }) => reviewers.length > 0);
  return [
    table(rows, ["repo", "state", "CI", "where", hasReviewers ? "reviewers" : ""]),
    ...[...reasons].map((reason) => `  ${style.warn(printable(reason))}`),
  ].join("\n");
}
