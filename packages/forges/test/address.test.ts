import { join } from "node:path";
import { configSchema } from "@baton-orchestrator/repos";
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { createRepository, git, temporaryFolder } from "../../../test/support/git.ts";
import { addressOf } from "../src/address-of.ts";
import { locateRemotes } from "../src/index.ts";
import { parseRemote } from "../src/parse-remote.ts";

const stages = [{ name: "s", role: "docs", repo: "app", paths: "." }];
function locate(remote, own?, shared?) {
  vi.stubEnv("GITHUB_SERVER_URL", "");
  const { repos, forge } = configSchema.parse({
    version: 1,
    repos: { app: { path: ".", forge: own } },
    forge: shared,
    stages,
  });
  const address = addressOf("app", [remote], repos.app.forge, forge);
  return address && `${address.kind} ${address.url} ${address.project} ${address.tokenVariables[0]}`;
}

it.for([
  ["https://github.com/acme/app", "github https://github.com acme/app GH_TOKEN"],
  ["https://ann:secret@GitHub.com/acme/app.git/", "github https://github.com acme/app GH_TOKEN"],
  ["ssh://git@ssh.github.com:443/acme/app.git", "github https://github.com acme/app GH_TOKEN"],
  ["git@gitlab.com:acme/data/app.git", "gitlab https://gitlab.com acme/data/app GITLAB_TOKEN"],
  ["codeberg.org:/acme/app.js", "forgejo https://codeberg.org acme/app.js CODEBERG_TOKEN"],
  ["https://github.com.example/acme/app", undefined],
  ["https://github.com@example.com/acme/app", undefined],
  ["../github.com:acme/app", undefined],
  ["file:///srv/acme/app.git", undefined],
])("knows %s with no config", ([remote, expected]) => expect(locate(remote)).toBe(expected));

const subPath = { kind: "gitlab", url: "https://x.example/git/" };
it.for([
  [
    "http://x.example:3000/git/acme/app.git",
    undefined,
    "Gitea",
    "gitea http://x.example:3000/git acme/app GITEA_TOKEN",
  ],
  ["git@x.example:acme/app", "github", undefined, "github https://x.example acme/app GH_ENTERPRISE_TOKEN"],
  ["https://x.example/git/a/b/c", undefined, subPath, "gitlab https://x.example/git a/b/c GITLAB_TOKEN"],
  ["ssh://git@alias:2222/git/b", "gitlab", subPath, "gitlab https://x.example/git git/b GITLAB_TOKEN"],
  ["git@github.com:acme/app", undefined, subPath, "github https://github.com acme/app GH_TOKEN"],
  [
    "git@github.com:acme/app",
    undefined,
    { kind: "github", tokenEnv: "MY_GH_TOKEN" },
    "github https://github.com acme/app MY_GH_TOKEN",
  ],
  [
    "/srv/mirror.git",
    { ...subPath, project: "a/b" },
    undefined,
    "gitlab https://x.example/git a/b GITLAB_TOKEN",
  ],
  ["/srv/mirror.git", undefined, subPath, undefined],
  ["git@github.com:acme/app", "none", undefined, undefined],
  ["git@github.com:acme/app", undefined, "none", undefined],
])("places %s with %j under %j", ([remote, own, shared, expected]) =>
  expect(locate(remote, own, shared)).toBe(expected),
);

it.for([
  ["https://other.example/a/b", subPath, "its remote is on other.example"],
  ["https://x.example/app", "gitea", "names no OWNER/NAME"],
  ["/srv/mirror.git", "gitea", "is not a URL"],
  ["git@x.example:a/b", { kind: "gitea", tokenEnv: "AWS_SESSION_TOKEN" }, "such as ACME_GITLAB_TOKEN"],
  ["git@x.example:a/b", { kind: "gitea", url: "https://ann:secret@x.example" }, "no user, token or query"],
])("refuses %s with %j", ([remote, own, message]) => expect(() => locate(remote, own)).toThrow(message));

it("reads every spelling of a remote alike, and never throws", () => {
  const name = fc.stringMatching(/^[a-z][a-z0-9-]{1,8}$/);
  fc.assert(
    fc.property(
      name,
      fc.array(name, { minLength: 2, maxLength: 4 }),
      fc.string(),
      (hostname, names, noise) => {
        const path = names.join("/");
        for (const url of [
          `git@${hostname}:${path}.git`,
          `ssh://git@${hostname}:22/${path}`,
          `https://u:p@${hostname}/${path}.git/`,
        ])
          expect(parseRemote(url)).toMatchObject({ hostname, path });
        parseRemote(`${hostname}:${noise}`);
      },
    ),
    { seed: 1 },
  );
});

it("takes the named remote through git's aliases, and refuses one token for two hosts", () => {
  const root = temporaryFolder();
  const app = createRepository(join(root, "app"));
  git(app, "remote", "add", "origin", "git@x.example:ann/app");
  git(app, "remote", "add", "upstream", "gl:acme/app");
  git(app, "config", "url.git@gitlab.com:.insteadOf", "gl:");
  const upstream = { path: "app", remote: "upstream" };
  expect(locateRemotes(root, { repos: { upstream } }).upstream.forge).toMatchObject({
    url: "https://gitlab.com",
    project: "acme/app",
  });
  expect(() => locateRemotes(root, { repos: { app: { path: "app", remote: "up" } } })).toThrow(
    "no remote of the name",
  );

  vi.stubEnv("GITLAB_TOKEN", "0123456789");
  const both = { repos: { upstream, own: { path: "app" } }, forge: { kind: "gitlab" } };
  expect(() => locateRemotes(root, both)).toThrow("would go to both gitlab.com and x.example");
});
