import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { freePort } from "../apps/cli/src/local-model/free-port.ts";
import { serve } from "../apps/console/test/serve.ts";
import { clusterSchema } from "../packages/repos/src/cluster-config.ts";
import { openSite } from "../packages/temporal/src/site.ts";
import { claimTurn, Fenced, saveProgress, saveRun, stopTurn } from "../packages/temporal/src/store/writes.ts";
import {
  clusterConfig,
  Machine,
  type Result,
  repos,
  until,
  type Worker,
  writeLogic,
} from "./support/cluster-machines.ts";
import { postgresPassword, type Servers, startServers } from "./support/cluster-servers.ts";
import { rightLogic } from "./support/person.ts";
import { config, request, tinyPipeline } from "./support/tiny-pipeline.ts";
import { useTools } from "./support/tools.ts";

useTools();
vi.setConfig({ testTimeout: 400_000, hookTimeout: 400_000 });

const home = realpathSync(mkdtempSync(join(tmpdir(), "baton cluster é ")));
let servers: Servers;
beforeAll(async () => {
  servers = await startServers();
});
afterAll(async () => {
  await servers?.stop();
  rmSync(home, { recursive: true, force: true, maxRetries: 3 });
});

describe("the store", () => {
  const open = (name: string, postgres = servers.postgres, password = postgresPassword) => {
    vi.stubEnv("BATON_POSTGRES_PASSWORD", password);
    const cluster = clusterSchema.parse({ postgres, temporal: servers.temporal, name });
    return openSite({ root: home, cluster, repos: {} }, () => {});
  };
  const parcel = (text: string, revision = 0) => ({
    files: [{ name: "report.json", revision, content: Buffer.from(text) }],
    bundles: [],
  });

  it("is made once by many that start together, and refused by an older release", async () => {
    await Promise.all(Array.from({ length: 8 }, () => open("racing")));
    expect(servers.sql("SELECT version FROM racing.store_versions")).toEqual(["1"]);
    servers.sql("INSERT INTO racing.store_versions VALUES (99)");
    await expect(open("racing")).rejects.toThrow(/at version 99/);
  });

  it("takes no write from a worker that was thought dead, or whose run was stopped", async () => {
    const { database, store } = await open("fenced");
    const turn = { run: "r1", turn: "a" };
    await saveRun(database, "r1", parcel("queued"), { turn: "a", job: "{}" });
    await expect(saveRun(database, "r1", parcel("twice", 1), { turn: "b", job: "{}" })).rejects.toThrow(
      /is queued/,
    );
    const [frozen, next] = [await claimTurn(database, turn, "one"), await claimTurn(database, turn, "two")];

    await saveProgress(database, next, parcel("second"));
    await expect(saveProgress(database, frozen, parcel("first"))).rejects.toThrow(Fenced);
    await stopTurn(database, turn);
    await expect(saveProgress(database, next, parcel("late"))).rejects.toThrow(Fenced);
    expect(await claimTurn(database, turn, "three")).toBeUndefined();
    await expect(saveRun(database, "r1", parcel("stale", 1), { turn: "c", job: "{}" })).rejects.toThrow(
      /another machine/,
    );
    expect((await store.files("r1", /./, {})).map(({ content }) => String(content))).toEqual(["second"]);
  });

  it("says which server is away, and when a password is wrong", async () => {
    const port = await freePort();
    await expect(open("away", `postgres://baton@127.0.0.1:${port}/postgres`)).rejects.toThrow(
      `PostgreSQL at 127.0.0.1:${port} cannot be reached`,
    );
    await expect(open("locked", servers.postgres, "wrong")).rejects.toThrow(/refused to sign Baton in/);
  });
});

// One story, since workers are slow to start.
describe("two people and two workers, each with their own clones", () => {
  const [hold, held] = [join(home, "hold"), join(home, "held")];
  // While there is a file `hold`, the check waits, and says where.
  const check = `test -z "$BATON_POSTGRES_PASSWORD" || exit 1
while [ -e "${hold}" ]; do echo "$PWD" >"${held}.new"; mv "${held}.new" "${held}"; sleep 0.2; done
node test/orders.test.js\n`;
  let origin: Machine, ann: Machine, bob: Machine, hosts: Machine[], workers: Worker[];
  let paused: Result, done: Result;

  const holder = async () => {
    await until("a check to start", () => existsSync(held));
    return hosts.findIndex(({ root }) => readFileSync(held, "utf8").startsWith(root));
  };
  const release = () => [hold, held].map((file) => rmSync(file, { force: true }));

  beforeAll(() => {
    origin = Machine.origin(join(home, "origin"), { ...tinyPipeline, "app/check.sh": check });
    const text =
      config.replace("node test/orders.test.js", "sh check.sh") +
      clusterConfig(servers, "takeoverSeconds: 4");
    [ann, bob, ...hosts] = ["ann", "bob", "one", "two"].map((name) => origin.clone(join(home, name), text));
  });
  afterAll(() => Promise.all(workers?.map((worker) => worker.end("SIGKILL")) ?? []));

  it("ends a worker that cannot reach Temporal", async () => {
    const away = { postgres: servers.postgres, temporal: `127.0.0.1:${await freePort()}` };
    const lost = origin.clone(join(home, "lost"), config + clusterConfig(away));
    expect(await lost.start("worker")).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("Temporal"),
    });
  });

  it("queues nothing while no worker polls", async () => {
    const refused = await ann.baton("run", request);
    expect(refused).toMatchObject({
      exitCode: 2,
      error: { message: expect.stringMatching(/No worker is polling/) },
    });
    expect(readdirSync(join(ann.root, ".baton/runs"))).toEqual([]);
    workers = hosts.map((host) => host.startWorker("--grace=0"));
    await Promise.all(workers.map((worker) => worker.ready()));
  });

  it("asks, and then hands over, from bases and knowledge that the workers lack", async () => {
    ann.write({ "warehouse/NOTES.md": "Pushed.\n", "app/NOTES.md": "Not pushed.\n" });
    ann.write({ "knowledge/population/house-style.md": "Domains are lower case.\n" });
    const bases = repos.map((repo) => ann.commit(repo));
    ann.git("warehouse", "push", "--quiet");

    const asked = await ann.baton("run", "Add domain to orders, derived from email");
    expect(asked).toMatchObject({ exitCode: 3, missing: [{ name: "type" }] });
    paused = await ann.baton("resume", asked.run, "--set", "type=string");
    expect(paused).toMatchObject({ exitCode: 3, handoff: { subagent: "population" } });
    expect(paused.stderr).toMatch(/✓ schema/);
    expect(paused.changes.map(({ base }) => base)).toEqual(bases);
    const brief = readFileSync(paused.handoff.brief, "utf8");
    expect(brief).toContain("Domains are lower case.");
    expect(brief).toContain(`app: \`${paused.handoff.worktrees.app}\``);
    expect(brief).toContain(`Go on from \`${ann.root}\``);
    expect(servers.sql("SELECT id FROM baton.runs WHERE job IS NOT NULL")).toEqual([]);
  });

  it("takes another person's edits, through the kill of a worker and a restart of PostgreSQL", async () => {
    const shown = await bob.baton("show", paused.run.slice(0, 5));
    expect(shown.handoff.worktrees.app).toBe(join(bob.root, ".baton/runs", paused.run, "handoff/app"));
    writeLogic(shown, "domain", rightLogic);
    writeFileSync(hold, "");
    const resuming = bob.baton("resume", paused.run);
    const [victim] = workers.splice(await holder(), 1);
    await victim.end("SIGKILL");
    release();
    await servers.restartPostgres(0);

    done = await resuming;
    expect(done).toMatchObject({ exitCode: 0, status: "done", verified: true });
    expect(done.stderr).toMatch(/has taken over/);
    const [app] = done.changes;
    expect(bob.git("app", "show", `${app.branch}:src/orders.js`)).toContain(rightLogic);
    const subjects = bob.git("app", "log", "--format=%s", `${app.base}..${app.branch}`).split("\n");
    expect(new Set(subjects).size).toBe(subjects.length);
    expect(existsSync(shown.handoff.worktrees.app)).toBe(false);
    expect([origin, ...hosts].flatMap((machine) => repos.flatMap((repo) => machine.branches(repo)))).toEqual(
      [],
    );
    expect(servers.sql("SELECT name FROM baton.files WHERE position('s3cret' IN content) > 0")).toEqual([]);
  });

  it("shows that run in the console of a machine that has never seen it", async () => {
    const viewer = origin.clone(join(home, "viewer"), readFileSync(join(ann.root, "baton.yaml"), "utf8"));
    const { url, token } = await serve(viewer.root, [], viewer.env);
    const get = async (route: string) =>
      (await fetch(`${url}/api/${route}`, { headers: { authorization: `Bearer ${token}` } })).json();
    expect(await get("runs")).toMatchObject([{ run: done.run, status: "done" }]);
    expect((await get(`runs/${done.run}/diff`))[0].diff).toContain(rightLogic);
  });

  it("finds a duplicate whose branch is only in the store", async () => {
    for (const repo of repos) ann.git(repo, "branch", "-D", done.changes[0].branch);
    const again = await ann.baton("run", "Add domain (string) to orders, derived from email");
    expect(again).toMatchObject({ status: "exists", error: { message: expect.stringContaining(done.run) } });
  });

  it("rebuilds the branches elsewhere, keeps a person's edits there, and spreads a discard", async () => {
    const own = join(paused.handoff.worktrees.app, "mine.txt");
    writeFileSync(own, "Mine.\n");
    expect(await ann.baton("show", done.run)).toMatchObject({ status: "done", changes: done.changes });
    for (const { repo, branch, head } of done.changes) expect(ann.git(repo, "rev-parse", branch)).toBe(head);
    expect(readFileSync(own, "utf8")).toBe("Mine.\n");

    rmSync(own);
    expect(await ann.baton("discard", done.run)).toMatchObject({ exitCode: 0 });
    expect(JSON.parse((await bob.start("runs")).stdout)).toMatchObject([{ status: "exists" }]);
    expect(bob.branches("app")).toEqual([]);
  });

  it("stops a run on Ctrl-C, and a worker on SIGTERM", async () => {
    const [worker] = workers;
    writeFileSync(hold, "");
    const running = bob.start("run", request);
    const host = hosts[await holder()];
    running.kill("SIGINT");
    const { exitCode, stdout } = await running;
    expect([exitCode, JSON.parse(stdout).status]).toEqual([130, "interrupted"]);
    await until("the worker to let go", () => worker.log.some(({ type }) => type === "turn.lost"));
    release();

    expect(await worker.end("SIGTERM")).toBe(0);
    expect(readdirSync(join(host.root, ".baton/turns"))).toEqual([]);
    expect(host.git("app", "worktree", "list").split("\n")).toHaveLength(1);
  });
});
