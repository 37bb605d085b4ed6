import { execFile, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chownSync, copyFileSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { promisify } from "node:util";
import { freePort } from "../../apps/cli/src/local-model/free-port.ts";
import { environment, git } from "./git.ts";
import { tools } from "./tools.ts";

export type MergeStyle = "merge" | "squash" | "rebase" | "rebase-merge" | "fast-forward-only";
export type Gitea = Awaited<ReturnType<typeof startGitea>>;

const password = "only-for-tests";
const organisation = "acme";

// Every push starts Gitea again for each hook, and these nearly halve what that costs.
const thrifty = { GOGC: "800", GOMAXPROCS: "1" };

const settingsOf = (home: string, port: number) => `
WORK_PATH = ${home}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 30000
[security]
INSTALL_LOCK = true
INTERNAL_TOKEN = ${randomBytes(32).toString("hex")}
PASSWORD_HASH_ALGO = pbkdf2_v1
[oauth2]
ENABLED = false
[api]
; Short pages, so that tests meet the second.
MAX_RESPONSE_ITEMS = 3
[indexer]
ISSUE_INDEXER_TYPE = db
[queue]
TYPE = channel
[cron]
ENABLED = false
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = false
[git.config]
core.fsync = none
[log]
LEVEL = Error
`;

/**
 * Starts a Gitea with the organisation `acme`, owned by `admin`, and the user `baton`, who may write to its
 * repositories and whose token is `token`. Start one for a file, and `stop` it in `afterAll`.
 */
export async function startGitea() {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "baton-gitea-")));
  // Gitea refuses to run as root, and no other user can read root's cache.
  const nobody = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  const program = nobody ? join(home, "gitea") : join(tools, "bin", "gitea");
  if (nobody) copyFileSync(join(tools, "bin", "gitea"), program);
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const settings = join(home, "app.ini");
  writeFileSync(settings, settingsOf(home, port));
  if (nobody) for (const path of [home, settings]) chownSync(path, nobody.uid, nobody.gid);

  const options = {
    ...nobody,
    cwd: home,
    env: { PATH: environment.PATH, HOME: home, GITEA_WORK_DIR: home, ...thrifty },
  };
  const server = spawn(program, ["web", "--config", settings], options);
  const exited = once(server, "exit");
  let log = "";
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (text) => (log += text));
  async function stop() {
    server.kill("SIGKILL");
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  while (!(await fetch(`${url}/api/healthz`).catch(() => undefined))?.ok) {
    if (server.exitCode !== null) throw new Error(`Gitea did not start:\n${log}`);
    await delay(50);
  }

  const signIn = (user: string) => `Basic ${btoa(`${user}:${password}`)}`;
  /** Calls the API under `/api/v1`, and throws if it refuses. */
  async function api(method: string, path: string, body?: object, user = "admin") {
    const headers = { authorization: signIn(user), "content-type": "application/json" };
    const response = await fetch(`${url}/api/v1/${path}`, {
      method,
      headers,
      body: body && JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
    return text ? JSON.parse(text) : undefined;
  }

  const users = new Set(["admin"]);
  async function addUser(username: string) {
    if (users.has(username)) return;
    users.add(username);
    await api("POST", "admin/users", {
      username,
      password,
      email: `${username}@example.com`,
      must_change_password: false,
    });
  }

  /** A team that may write to every repository. Its members are made if they are new. */
  async function addTeam(name: string, members: string[]) {
    const units = ["repo.code", "repo.pulls", "repo.issues"];
    const { id } = await api("POST", `orgs/${organisation}/teams`, {
      name,
      permission: "write",
      includes_all_repositories: true,
      units,
    });
    for (const member of members) {
      await addUser(member);
      await api("PUT", `teams/${id}/members/${member}`);
    }
  }

  /** With a password in it, for the pushes and clones of a test's people. */
  const urlFor = (repo: string, user = "admin") =>
    `http://${user}:${password}@127.0.0.1:${port}/${organisation}/${repo}.git`;

  /** Makes a private repository from a checkout's current branch, and makes it the checkout's `origin`. */
  async function addRepository(name: string, folder: string) {
    const branch = git(folder, "branch", "--show-current");
    await api("POST", `orgs/${organisation}/repos`, { name, private: true, default_branch: branch });
    git(folder, "push", "--quiet", urlFor(name), branch);
    git(folder, "remote", "add", "origin", `${url}/${organisation}/${name}.git`);
    // Gitea takes in a push after it has answered.
    while ((await api("GET", `repos/${organisation}/${name}`)).empty) await delay(50);
  }

  /** Merges as `admin`, once Gitea has worked out that it can, and deletes the branch. */
  async function merge(repo: string, number: number, style: MergeStyle) {
    const request = { Do: style, delete_branch_after_merge: true };
    for (let tries = 1; ; tries += 1) {
      try {
        return await api("POST", `repos/${organisation}/${repo}/pulls/${number}/merge`, request);
      } catch (error) {
        if (tries === 300 || !/try again later|out of date/i.test(String(error))) throw error;
        await delay(100);
      }
    }
  }

  try {
    const admin = ["--username", "admin", "--password", password, "--email", "admin@example.com", "--admin"];
    await promisify(execFile)(program, ["admin", "user", "create", "--config", settings, ...admin], options);
    await api("POST", "orgs", { username: organisation });
    await addTeam("bots", ["baton"]);
    const scopes = ["write:repository", "read:organization"];
    const { sha1 } = await api("POST", "users/baton/tokens", { name: "tests", scopes }, "baton");
    return { url, token: sha1 as string, api, addUser, addTeam, addRepository, urlFor, merge, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
