import { join } from "node:path";
import { expect, it } from "vitest";
import { writePublication } from "../../packages/runtime/src/publish/publication.ts";
import { findEdits } from "../../packages/runtime/src/stats/find-edits.ts";
import { landingOf } from "../../packages/runtime/src/stats/landing.ts";
import { commit, git, writeFiles } from "../support/git.ts";
import { gitHubPull, scriptedForge } from "../support/scripted-forge.ts";
import { editsOf, model, report, Scene } from "./support.ts";

const styles = {
  merge: (scene, head) => scene.git("merge", "--no-ff", "--no-edit", head),
  squash: (scene, head) => [scene.git("merge", "--squash", head), commit(scene.folder())],
  rebase: (scene, head) => scene.git("cherry-pick", "--no-merges", `main..${head}`),
  "fast-forward": (scene, head) => scene.git("merge", "--ff-only", head),
};

it("sees through each way to merge an updated branch, in a clone that lacks its commits", () => {
  const scene = new Scene();
  const proposed = scene.run();
  const baseCommit = scene.edit(model, "id,", "id as order_id,");
  scene.git("switch", proposed.branch);
  scene.git("merge", "--no-edit", "main");
  const heads = [scene.git("rev-parse", "HEAD"), scene.edit(report, "currency", "currency, coupon")];
  const folder = join(scene.root, "clone");
  git(scene.root, "init", "--quiet", folder);
  git(folder, "remote", "add", "origin", scene.folder());

  for (const [style, merge] of Object.entries(styles)) {
    const found = heads.map((head) => {
      scene.git("switch", "--force-create", "main", baseCommit);
      scene.git("update-ref", "refs/pull/1/head", head);
      merge(scene, head);
      const pullRequest = {
        head,
        headRef: "refs/pull/1/head",
        baseCommit,
        mergeCommit: scene.git("rev-parse", "main"),
      };
      const landing = landingOf({ folder, remote: "origin" }, pullRequest, proposed.run, proposed);
      return editsOf({ edits: findEdits(folder, proposed, landing) });
    });
    expect([style, found]).toEqual([style, [[], [`added ${report}`]]]);
  }
  expect(git(folder, "for-each-ref")).toBe("");
});

it("counts a change once all its pull requests have merged, and asks about each merge once", async () => {
  const states = { app: { state: "open" }, warehouse: { state: "open" } };
  let failure: object | undefined;
  const routes = {};
  const { url, received } = await scriptedForge(routes);
  const scene = new Scene(["app", "warehouse"]);
  const usage = { modelCalls: 1, inputTokens: 900, outputTokens: 100 };
  const { run, folder, changes } = scene.run(
    "coupon",
    { engine: "model", usage },
    "2026-01-05T10:00:00.000Z",
  );
  const listed = changes.map(
    ({ repo }) => `${repo}: { path: ${repo}, forge: { kind: github, url: "${url}", project: acme/${repo} } }`,
  );
  writeFiles(scene.root, {
    "baton.yaml": `version: 1\nrepos: { ${listed} }\nstages: [{ name: s, role: docs, repo: app, paths: docs }]`,
  });
  const repos = {};
  for (const { repo, branch, base, head } of changes) {
    git(scene.root, "clone", "--quiet", "--bare", repo, `${repo}.git`);
    git(scene.folder(repo), "remote", "add", "origin", join(scene.root, `${repo}.git`));
    const side = (ref, sha) => ({ ref, sha, repo: { id: 1 } });
    const sides = { head: side(branch, head), base: side("main", base), merge_commit_sha: head };
    routes[`GET /api/v3/repos/acme/${repo}/pulls/1`] = () =>
      failure ?? { body: gitHubPull(1, { ...sides, ...states[repo] }) };
    const pullRequest = { number: 1, url, openedAt: "2026-01-05T10:00:00Z", reviewers: [] };
    repos[repo] = { remote: "origin", baseBranch: "main", base, branch, head, commits: [head], pullRequest };
  }
  writePublication(folder, { version: 1, run, repos });
  const step = async (options = {}) => {
    received.length = 0;
    const { changes, notes } = await scene.stats(options);
    return [changes[0].state, received.length, ...notes];
  };

  expect(await step({ offline: true })).toEqual(["unknown", 0]);
  states.app = { state: "closed", merged_at: "2026-01-05T11:00:00Z" };
  expect(await step()).toEqual(["open", 2]);
  failure = { status: 429, headers: { "retry-after": "60" }, body: {} };
  expect(await step()).toEqual(["open", 1, expect.stringContaining("limiting the rate")]);
  failure = undefined;
  states.warehouse = { state: "closed" };
  expect([await step(), await step()]).toEqual([
    ["closed", 1],
    ["closed", 0],
  ]);
  states.warehouse = { state: "closed", merged_at: "2026-01-13T10:00:00Z" };
  expect([await step({ refresh: true }), await step({ refresh: true })]).toEqual([
    ["merged", 1],
    ["merged", 0],
  ]);

  const tally = { merged: 1, unedited: 1, share: 1, medianTimeToMergeMs: 8 * 86_400_000, medianTokens: 1000 };
  expect(await scene.stats({ offline: true })).toMatchObject({
    total: tally,
    byWorkflow: [{ name: "add-field", ...tally }],
    byEngine: [{ name: "model", ...tally }],
    series: [{ week: "2026-01-12", ...tally }],
  });
});
