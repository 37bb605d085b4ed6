import type { ReviewersAsked } from "./forge.ts";
import { ForgeError } from "./forge-error.ts";

/**
 * Asks for each reviewer apart, since a forge refuses a whole list for one bad name. `ask` is given the name
 * without its `@`, and returns why it cannot be asked, if it cannot.
 */
export async function askReviewers(
  reviewers: readonly string[],
  author: string,
  ask: (name: string) => Promise<string | undefined>,
): Promise<ReviewersAsked> {
  const asked: ReviewersAsked = { requested: [], warnings: [] };
  const seen = new Set([author.toLowerCase()]);
  for (const reviewer of reviewers) {
    const name = reviewer.trim().replace(/^@/, "");
    if (seen.has(name.toLowerCase())) continue;
    seen.add(name.toLowerCase());
    const refusal = /^\w[\w.-]*(\/\w[\w.-]*)*$/.test(name)
      ? await ask(name).catch((error) => {
          if (error instanceof ForgeError) return error.message;
          throw error;
        })
      : "Only a user's or a team's name can be sent.";
    if (refusal) asked.warnings.push(`${reviewer} was not asked to review. ${refusal}`);
    else asked.requested.push(reviewer);
  }
  return asked;
}

/** The request that GitHub and Gitea both take, or why there is none: a team must be of the repository's owner. */
export function reviewRequestFor(name: string, owner: string) {
  const [organisation = "", team] = name.split("/");
  if (team === undefined) return { reviewers: [name] };
  return organisation.toLowerCase() === owner.toLowerCase()
    ? { team_reviewers: [team] }
    : `It is not a team of ${owner}.`;
}
