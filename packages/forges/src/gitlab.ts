import { z } from "zod";
import { askReviewers } from "./ask-reviewers.ts";
import { Connection, type ConnectionOptions } from "./connection.ts";
import type { CiResult, Forge, ForgeAddress, PullRequest } from "./forge.ts";
import { absentOn } from "./forge-error.ts";
import { gitLabClient } from "./gitlab-client.ts";
import { chooseFrom, commitId, maybe, time } from "./replies.ts";

const draftPrefix = /^(Draft:|\[Draft\]|\(Draft\))\s*/i;

const user = z.object({ id: z.number(), username: z.string() });
const mergeRequest = z
  .object({
    iid: z.number(),
    web_url: z.string(),
    title: z.string(),
    description: maybe(z.string()),
    // It is locked for the moments that a merge takes.
    state: z.enum(["opened", "locked", "closed", "merged"]),
    draft: maybe(z.boolean()),
    author: maybe(user),
    source_branch: z.string(),
    target_branch: z.string(),
    source_project_id: maybe(z.number()),
    target_project_id: z.number(),
    sha: maybe(commitId),
    diff_refs: maybe(z.object({ base_sha: maybe(commitId) })),
    created_at: time,
    merged_at: maybe(time),
    merge_commit_sha: maybe(commitId),
    squash_commit_sha: maybe(commitId),
  })
  .transform(
    (reply): PullRequest => ({
      number: reply.iid,
      url: reply.web_url,
      title: reply.title.replace(draftPrefix, ""),
      body: bodyOf(reply.description ?? ""),
      state: reply.state === "opened" || reply.state === "locked" ? "open" : reply.state,
      draft: reply.draft ?? false,
      author: reply.author?.username ?? "",
      branch: reply.source_branch,
      fromFork: reply.source_project_id !== reply.target_project_id,
      head: reply.sha ?? "",
      headRef: `refs/merge-requests/${reply.iid}/head`,
      base: reply.target_branch,
      baseCommit: reply.diff_refs?.base_sha,
      openedAt: reply.created_at,
      mergedAt: reply.merged_at,
      mergeCommit: reply.merge_commit_sha ?? reply.squash_commit_sha,
    }),
  );
const diffs = z.array(z.object({ old_path: z.string(), new_path: z.string() }));
const withPipeline = z.object({ head_pipeline: maybe(z.object({ id: z.number(), status: z.string() })) });
const withReviewers = z.object({ reviewers: maybe(z.array(user)).default([]) });
const ciStates: Record<string, CiResult["state"]> = {
  success: "passed",
  failed: "failed",
  canceled: "failed",
  skipped: "none",
};

const titleOf = (title: string, draft: boolean) => (draft ? `Draft: ${title}` : title);
/** GitLab runs a line of a description that starts with a slash, such as `/merge`, unless it is in a code block. */
const outsideCode = (body: string, change: (text: string) => string) =>
  body
    .split(/(^```[\w-]*\r?\n[\s\S]*?^```\r?$)/m)
    .map((piece, index) => (index % 2 === 0 ? change(piece) : piece))
    .join("");
const descriptionOf = (body: string) => outsideCode(body, (text) => text.replaceAll(/^\//gm, "\\/"));
const bodyOf = (description: string) => outsideCode(description, (text) => text.replaceAll(/^\\\//gm, "/"));

export function connectGitLab(address: ForgeAddress, options: ConnectionOptions): Forge {
  const connection = new Connection(address, `${address.url}/api/v4`, options);
  const { mergeRequests, users, groupMembers } = gitLabClient(connection);
  const { project } = address;
  const perPage = 100;

  const list = async (filter: { state?: "opened"; sourceBranch?: string }) =>
    connection.parse(
      z.array(mergeRequest),
      await mergeRequests.all({ projectId: project, perPage, ...filter }),
    );
  const read = async (number: number) =>
    connection.parse(mergeRequest, await mergeRequests.show(project, number));

  /** Only users can review, so a group stands for its direct members. */
  async function usersNamed(name: string) {
    const found = name.includes("/")
      ? []
      : connection.parse(z.array(user), await users.all({ username: name }));
    if (found.length > 0) return found;
    return connection.parse(
      z.array(user),
      (await groupMembers.all(name, { perPage }).catch(absentOn(404))) ?? [],
    );
  }

  return {
    address,
    bodyLimit: 1_000_000,
    read,
    async findByBranch(branch) {
      const found = chooseFrom(branch, await list({ sourceBranch: branch }));
      // A list leaves out the base's commit.
      return found?.state === "merged" ? read(found.number) : found;
    },
    listOpen: () => list({ state: "opened" }),
    async listFiles(number) {
      const changed = connection.parse(diffs, await mergeRequests.allDiffs(project, number));
      return [...new Set(changed.flatMap((file) => [file.old_path, file.new_path]))];
    },
    async readCi({ number }) {
      const pipeline = connection.parse(
        withPipeline,
        await mergeRequests.show(project, number),
      ).head_pipeline;
      const state = pipeline ? (ciStates[pipeline.status] ?? "pending") : "none";
      return { state, failed: state === "failed" ? [`pipeline ${pipeline?.id}`] : [] };
    },
    async create({ branch, base, title, body, draft }) {
      const description = descriptionOf(body);
      const reply = await mergeRequests.create(project, branch, base, titleOf(title, draft), { description });
      return connection.parse(mergeRequest, reply);
    },
    async update(number, change) {
      const now = await read(number);
      const title = titleOf(change.title ?? now.title, change.draft ?? now.draft);
      const description = change.body && descriptionOf(change.body);
      return connection.parse(
        mergeRequest,
        await mergeRequests.edit(project, number, { title, description }),
      );
    },
    requestReviewers: ({ number, author }, reviewers) =>
      askReviewers(reviewers, author, async (name) => {
        const wanted = (await usersNamed(name)).filter(({ username }) => username !== author);
        if (wanted.length === 0) return "No user but the author has that name or is in that group.";
        // The list that is sent replaces the old one, and GitLab drops without a word those whom it will not take.
        const before = connection.parse(withReviewers, await mergeRequests.show(project, number)).reviewers;
        const reviewerIds = [...new Set([...before, ...wanted].map(({ id }) => id))];
        const after = connection.parse(
          withReviewers,
          await mergeRequests.edit(project, number, { reviewerIds }),
        );
        if (!wanted.some(({ id }) => after.reviewers.some((reviewer) => reviewer.id === id)))
          return "GitLab takes only users who can see the project, and on its free tier only one.";
      }),
  };
}
