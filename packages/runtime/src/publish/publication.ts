import { z } from "zod";
import { storedFile, version } from "./stored.ts";

const commit = z.string().regex(/^[0-9a-f]{40,64}$/);

const publishedRepoSchema = z.object({
  /** The remote's name in the clone. Its URL is not kept, since that may hold a token. */
  remote: z.string(),
  baseBranch: z.string(),
  /** The commit that `head` was built on. */
  base: commit,
  branch: z.string(),
  /** The tip of the last push that is known to have arrived. */
  head: commit.optional(),
  /** A push that was begun, and may or may not have arrived. */
  pushing: z.object({ base: commit, head: commit }).optional(),
  /** Every commit that Baton pushed, oldest first, with those that a redo has since replaced. */
  commits: z.array(commit),
  pullRequest: z
    .object({
      number: z.number().int(),
      url: z.string(),
      openedAt: z.iso.datetime(),
      /** Whether Baton last left it a draft. */
      draft: z.boolean().default(false),
      /** Those who have been asked for a review. */
      reviewers: z.array(z.string()),
    })
    .optional(),
});

const publicationSchema = z.object({
  version,
  run: z.string(),
  /** In the order of their first pushes, which was the order to merge them. */
  repos: z.record(z.string(), publishedRepoSchema),
});

/** The journal of what `publish` has done outside this machine. */
export type Publication = z.infer<typeof publicationSchema>;
export type PublishedRepo = z.infer<typeof publishedRepoSchema>;

/** A run that was never published has none. */
export const { read: readPublication, write: writePublication } = storedFile(
  "publication.json",
  publicationSchema,
);
