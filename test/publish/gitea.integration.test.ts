import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { quoted, tableOf } from "../../packages/runtime/src/publish/markdown.ts";
import type { PublishReport } from "../../packages/runtime/src/publish/publish.ts";
import { commit, git, writeFiles } from "../support/git.ts";
import { type Gitea, startGitea } from "../support/gitea.ts";
import { config, request } from "../support/tiny-pipeline.ts";
import { baton, Workspace } from "../support/workspace.ts";
import { startProxy } from "./proxy.ts";

const repos = ["warehouse", "app"];
const mortalCheck = 'node test/orders.test.js && if rm \\"$DIE\\"; then kill -9 $PPID; fi';

let gitea: Gitea;
beforeAll(async () => {
  gitea = await startGitea();
  await gitea.addTeam("data", ["ann"]);
});
afterAll(() => gitea?.stop());

/** The tiny pipeline on Gitea, which Baton reaches through a proxy. */
async function hosted(name: string) {
  const proxy = await startProxy(gitea.url);
  onTestFinished(proxy.stop);
  const workspace = Workspace.tiny({
    "baton.yaml": `${config.replace("node test/orders.test.js", mortalCheck)}forge: { kind: gitea, url: "${proxy.url}" }\n`,
    "app/CODEOWNERS": ".* @ann\n",
    "warehouse/CODEOWNERS": ".* @acme/data\n",
  });
  for (const repo of repos) {
    await gitea.addRepository(`${name}-${repo}`, workspace.path(repo));
    workspace.git(repo, "remote", "set-url", "origin", `${proxy.url}/acme/${name}-${repo}.git`);
  }
  const start = (...args: string[]) =>
    baton(workspace.root, [...args, "--json"], { GITEA_TOKEN: gitea.token, DIE: workspace.path("die") });
  return {
    proxy,
    workspace,
    start,
    async run(...args: string[]): Promise<PublishReport & { exitCode?: number }> {
      const { stdout, exitCode } = await start(...args);
      return { ...JSON.parse(stdout), exitCode };
    },
    api: (method: string, repo: string, path: string, body?: object) =>
      gitea.api(method, `repos/acme/${name}-${repo}/${path}`, body),
    /** Commits to a branch on the forge, as someone else would. */
    commitTo(repo: string, branch: string, files: Record<string, string>) {
      const clone = workspace.path(`${repo} of ${Object.keys(files)}`.replaceAll("/", "-"));
      git(workspace.root, "clone", "--quiet", "--branch", branch, gitea.urlFor(`${name}-${repo}`), clone);
      const tip = commit(clone, files);
      git(clone, "push", "--quiet");
      return tip;
    },
  };
}

test("opens one pull request for each repository however it is killed, and keeps them up until they land", async () => {
  const { proxy, workspace, start, run, api, commitTo } = await hosted("killed");
  const done = await run("run", request, "--example", "id=1 -> WELCOME");
  expect(done).toMatchObject({ status: "done", verified: true });
  const branch = done.changes[0]?.branch ?? "";

  writeFiles(workspace.root, { die: "" });
  expect(await start("publish", done.run)).toMatchObject({
    signal: "SIGKILL",
    stderr: expect.stringContaining("Checking the state"),
  });

  // Each process dies at the first write that no other has died at, first before the server has it and then after.
  const deaths: string[] = [];
  let published: PublishReport | undefined;
  while (!published) {
    const child = start("publish", done.run);
    proxy.tripwire = async (write, moment) => {
      const death = `${moment} ${write.replace(/\/(api\/v1\/repos\/)?acme\/killed-/, "")}`;
      if (deaths.includes(death)) return false;
      deaths.push(death);
      process.kill(-Number(child.pid), "SIGKILL");
      return Boolean(await child);
    };
    const { signal, stdout } = await child;
    if (signal !== "SIGKILL") published = JSON.parse(stdout);
  }
  proxy.tripwire = undefined;
  const writes = [
    ...repos.map((repo) => `POST ${repo}.git/git-receive-pack`),
    ...repos.map((repo) => `POST ${repo}/pulls`),
    "PATCH warehouse/pulls/1",
    ...repos.map((repo) => `POST ${repo}/pulls/1/requested_reviewers`),
  ];
  expect(published.error).toBeUndefined();
  expect(deaths).toEqual(writes.flatMap((write) => [`before ${write}`, `after ${write}`]));
  expect(published).toMatchObject({
    status: "done",
    pullRequests: [
      { repo: "warehouse", number: 1, state: "open", draft: false, reviewers: ["@acme/data"] },
      { repo: "app", number: 1, state: "open", draft: false, reviewers: ["@ann"] },
    ],
  });
  const [warehouse, app] = await Promise.all(repos.map((repo) => api("GET", repo, "pulls?state=all")));
  expect(warehouse).toMatchObject([{ head: { sha: done.changes[1]?.head } }]);
  expect(await api("GET", "warehouse", "pulls/1/reviews")).toMatchObject([{ team: { name: "data" } }]);
  expect(app).toMatchObject([
    { head: { sha: done.changes[0]?.head }, requested_reviewers: [{ login: "ann" }] },
  ]);
  expect(warehouse[0].body).toContain(app[0].html_url);
  expect(app[0].body).toContain(warehouse[0].html_url);
  expect(app[0].body).not.toContain("WELCOME");

  // The base gains the migration's number, and a reviewer writes under the description.
  await api("PATCH", "warehouse", "pulls/1", { body: `${warehouse[0].body}\r\n\r\nTicket: DATA-7` });
  commitTo("warehouse", "main", { "migrations/0002_index.sql": "CREATE INDEX by_id ON orders (id);\n" });
  // The redo's push arrives and Baton never hears so, which must not look like a person's commit.
  const redoing = start("publish", done.run);
  proxy.tripwire = async (_, moment) => {
    if (moment === "after") process.kill(-Number(redoing.pid), "SIGKILL");
    return moment === "after" && Boolean(await redoing);
  };
  expect(await redoing).toMatchObject({ signal: "SIGKILL", stderr: expect.stringContaining("Redoing") });
  proxy.tripwire = undefined;
  const redone = await run("publish", done.run);
  expect(redone).toMatchObject({ exitCode: 0, verified: true });
  expect(redone.changes[1]?.files).toContain("migrations/0003_add_coupon_to_orders.sql");
  expect((await api("GET", "warehouse", `branches/${branch}`)).commit.id).toBe(redone.changes[1]?.head);
  const [updated, another] = await api("GET", "warehouse", "pulls?state=all");
  expect(updated.body).toMatch(/0003_add_coupon.*Ticket: DATA-7$/s);
  expect(another).toBeUndefined();
  const journal = readFileSync(workspace.path(`.baton/runs/${done.run}/publication.json`), "utf8");
  expect(JSON.parse(journal).repos.warehouse).toMatchObject({
    base: redone.changes[1]?.base,
    commits: expect.arrayContaining([done.changes[1]?.head, redone.changes[1]?.head]),
  });

  // One is merged, and the other's base moves.
  await gitea.merge("killed-warehouse", 1, "squash");
  const tip = commitTo("app", "main", { "README.md": "Orders\n" });
  const rest = await run("publish", done.run);
  expect(rest).toMatchObject({
    verified: true,
    changes: [{ repo: "app", base: tip }],
    publishing: { merged: ["warehouse"], deliveries: [{ repo: "app", actions: ["push", "update"] }] },
  });

  const theirs = commitTo("app", branch, { "NOTES.md": "Mine\n" });
  commitTo("app", "main", { LICENSE: "MIT\n" });
  await api("POST", "app", `statuses/${theirs}`, { state: "failure", context: "lint" });
  expect(await run("publish", done.run)).toMatchObject({
    exitCode: 1,
    changes: rest.changes,
    error: { message: expect.stringContaining("Someone has committed") },
  });
  expect((await api("GET", "app", `branches/${branch}`)).commit.id).toBe(theirs);
  expect((await run("show", done.run)).pullRequests).toMatchObject([
    { state: "merged", edited: false },
    { state: "open", edited: true, ci: "failed", failedChecks: ["lint"] },
  ]);

  proxy.stop();
  expect(await run("show", done.run)).toMatchObject({
    exitCode: 0,
    pullRequests: repos.map((repo) => ({
      repo,
      state: "unknown",
      reason: expect.stringContaining("could not be reached"),
    })),
  });
  expect((await workspace.text("discard", done.run)).stdout).toContain(app[0].html_url);
}, 600_000);

test("publishes an unverified run only as a draft, once, though answers are lost and a second publish begins", async () => {
  const { proxy, run, api } = await hosted("draft");
  const { run: id } = await run("run", request, "--no-checks");
  expect(await run("publish", id)).toMatchObject({
    exitCode: 2,
    error: { next: expect.stringContaining("--draft") },
  });
  expect(await api("GET", "app", "branches")).toHaveLength(1);

  const lost = new Set<string>();
  let second: Promise<unknown> | undefined;
  proxy.tripwire = async (write, moment) => {
    second ??= run("publish", id, "--draft");
    await second;
    // Each pull request's first request is lost, and then the answer to its second.
    return write.endsWith("/pulls") && (moment === "after" || lost.size < lost.add(write).size);
  };
  expect(await run("publish", id, "--draft")).toMatchObject({ exitCode: 0 });
  expect(await second).toMatchObject({
    exitCode: 2,
    error: { message: expect.stringContaining("Another process") },
  });
  for (const repo of repos)
    expect(await api("GET", repo, "pulls?state=all")).toMatchObject([
      { draft: true, body: expect.stringContaining("**Not verified.**") },
    ]);

  await api("PATCH", "app", "pulls/1", { state: "closed" });
  expect((await run("publish", id, "--draft")).error?.message).toContain("closed without being merged");
});

test("a forge shows quoted text as it is, in a table too", async () => {
  const text = "@ann <img src=x> a\\|b ``c` [d](https://example.com) **e** |";
  const response = await fetch(`${gitea.url}/api/v1/markdown`, {
    method: "POST",
    headers: { authorization: `Bearer ${gitea.token}`, "content-type": "application/json" },
    body: JSON.stringify({
      Mode: "comment",
      Text: tableOf(["one", "two"], [[quoted(text), "end"]]).join("\n"),
    }),
  });
  const cells = Array.from((await response.text()).matchAll(/<td>(.*?)<\/td>/g), ([, cell]) => cell);
  expect(cells).toEqual([`<code>${text.replace("<", "&lt;").replace(">", "&gt;")}</code>`, "end"]);
});
