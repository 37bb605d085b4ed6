import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startAlertmanager } from "./support/alertmanager.ts";
import { createRepository, temporaryFolder, writeFiles } from "./support/git.ts";
import { startGitea } from "./support/gitea.ts";
import { config, request, tinyPipeline } from "./support/tiny-pipeline.ts";
import { baton, Workspace } from "./support/workspace.ts";

// One more column could change what a row means, so Baton leaves it to a person.
const contacts = "SELECT DISTINCT email, currency FROM orders\n";

/** The tiny pipeline, with its schemas in a third repository, and owners in each. */
function threeRepositories(alertmanager: string): Workspace {
  const root = temporaryFolder();
  const { "app/schemas/orders.schema.json": schema, ...rest } = tinyPipeline;
  const stages = config
    .replace("repos:\n", "repos:\n  contracts: { path: contracts }\n")
    .replace("role: schema, repo: app", "role: schema, repo: contracts");
  writeFiles(root, {
    ...rest,
    "baton.yaml": `${stages}forge: gitea\ngates:\n  alerts: { alertmanager: "${alertmanager}", match: { team: data } }\n  reviewers: {}\n`,
    "contracts/schemas/orders.schema.json": schema,
    // Gitea does not look here, so it is Baton who asks them.
    "contracts/.github/CODEOWNERS": "* @acme/platform\n",
    "app/.github/CODEOWNERS": "* @ann @baton\n",
    "app/generate.cjs": rest["app/generate.cjs"].replace("./schemas", "../contracts/schemas"),
    "app/samples/orders.jsonl": rest["app/samples/orders.jsonl"].replaceAll("}", ',"channel":"web"}'),
    "warehouse/.github/CODEOWNERS": "* @acme/platform\n/models/ @acme/data\n/migrations/ @cy\n",
    "warehouse/models/contacts.sql": contacts,
  });
  for (const repo of ["contracts", "app", "warehouse"]) createRepository(join(root, repo));
  return new Workspace(root);
}

test("goes from a firing alert to merged pull requests, and learns the site that a reviewer added", async () => {
  const alertmanager = await startAlertmanager();
  onTestFinished(alertmanager.stop);
  const gitea = await startGitea();
  onTestFinished(gitea.stop);
  await gitea.addTeam("platform", ["ann"]);
  await gitea.addTeam("data", ["bo", "cy"]);
  const workspace = threeRepositories(alertmanager.url);
  const repos = ["warehouse", "contracts", "app"];
  for (const repo of repos) await gitea.addRepository(repo, workspace.path(repo));
  const cli = async (...args: string[]) => {
    const { stdout, exitCode } = await baton(workspace.root, [...args, "--json"], {
      GITEA_TOKEN: gitea.token,
    });
    return Object.assign(JSON.parse(stdout), { exitCode });
  };

  const alert = { alertname: "OrdersAreLate", team: "data" };
  await alertmanager.fire(alert);
  const blocked = await cli("run", request);
  expect(blocked).toMatchObject({ exitCode: 4, status: "blocked", changes: [] });
  expect(blocked.gates[0]).toMatchObject({
    name: "alerts",
    reason: expect.stringContaining("OrdersAreLate"),
  });

  await alertmanager.resolve(alert);
  const done = await cli("resume", blocked.run);
  expect(done).toMatchObject({ exitCode: 0, status: "done", verified: true });

  expect(await cli("publish", done.run)).toMatchObject({ exitCode: 0, publishing: { warnings: [] } });
  const opened = await Promise.all(repos.map((repo) => gitea.api("GET", `repos/acme/${repo}/pulls/1`)));
  expect(
    opened.map(({ requested_reviewers: users, requested_reviewers_teams: teams }) => [
      ...(users ?? []).map(({ login }) => login),
      ...(teams ?? []).map(({ name }) => `acme/${name}`),
    ]),
  ).toEqual([["cy", "acme/data"], ["acme/platform"], ["ann"]]);
  for (const pullRequest of opened)
    for (const other of opened) if (other !== pullRequest) expect(pullRequest.body).toContain(other.html_url);

  const path = "repos/acme/warehouse/contents/models/contacts.sql";
  const edit = {
    branch: done.changes[0].branch,
    content: btoa(contacts.replace("currency", "currency, coupon")),
  };
  await gitea.api("PUT", path, { ...edit, sha: (await gitea.api("GET", path)).sha }, "bo");
  await gitea.merge("warehouse", 1, "squash");
  await gitea.merge("contracts", 1, "merge");
  await gitea.merge("app", 1, "rebase");

  const stats = await cli("stats");
  expect(stats).toMatchObject({
    total: { merged: 1, unedited: 0, share: 0, open: 0, medianTimeToMergeMs: expect.any(Number) },
    changes: [
      { edits: [{ repo: "warehouse", path: "models/contacts.sql", kind: "added", subagent: "transform" }] },
    ],
    drafts: 1,
    notes: [],
  });
  expect(stats.bySubagent.filter(({ corrected }) => corrected > 0)).toMatchObject([{ name: "transform" }]);

  // The draft alone changes nothing, and neither does the reviewer's edit, now that it is on the base.
  const next = "Add channel (string) to orders, like currency";
  workspace.git("warehouse", "pull", "--quiet", "--ff-only", gitea.urlFor("warehouse"), "main");
  expect((await cli("plan", next)).sites).toContainEqual(
    expect.objectContaining({ path: "models/contacts.sql", action: "review" }),
  );

  const before = readFileSync(workspace.path("baton.yaml"), "utf8");
  const [draft] = await cli("drafts");
  expect(draft.evidence).toEqual([expect.stringContaining(opened[0].html_url)]);
  expect(await cli("drafts", "accept", draft.id)).toMatchObject({ exitCode: 0 });
  expect(readFileSync(workspace.path("baton.yaml"), "utf8")).toBe(
    `${before}sites:\n  - { pin: warehouse/models/contacts.sql, entity: orders }\n`,
  );
  const taught = await cli("run", next);
  expect(taught).toMatchObject({ status: "done", verified: true });
  expect(workspace.committed(taught, "warehouse/models/contacts.sql")).toMatch(/coupon.*channel/);
}, 300_000);
