// The cluster benchmark uses this too, so it needs nothing of the test runner.
import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { freePort } from "../../apps/cli/src/local-model/free-port.ts";

export const postgresPassword = "s3cret p@ss/word";

async function end(server: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (server.kill(signal)) await once(server, "exit");
}

/** Starts a server, and waits for a line of its output. */
async function start(server: ChildProcess, ready: string): Promise<ChildProcess> {
  let output = "";
  for (const stream of [server.stdout, server.stderr])
    stream?.on("data", (chunk) => {
      if (!output.includes(ready)) output += chunk;
    });
  while (!output.includes(ready)) {
    if (server.exitCode !== null) throw new Error(`${server.spawnfile} did not start:\n${output}`);
    await delay(50);
  }
  return server;
}

/** A real PostgreSQL that asks for a password, and a real Temporal, on loopback. Both must be on the PATH. */
export async function startServers({ fsync = false } = {}) {
  const found = spawnSync("sh", ["-c", "command -v initdb && command -v temporal"], { encoding: "utf8" });
  if (found.status !== 0)
    throw new Error('This needs: export PATH="$(sh scripts/install-test-tools.sh):$PATH"');
  const bin = dirname(realpathSync(found.stdout.split("\n")[0] ?? ""));
  // Not TMPDIR, which the server's user may not reach. PostgreSQL refuses to run as root.
  const home = mkdtempSync("/tmp/baton-cluster-");
  const nobody = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  if (nobody) chownSync(home, nobody.uid, nobody.gid);
  const [postgresPort, temporalPort] = [await freePort(), await freePort()];
  const url = `postgres://baton@127.0.0.1:${postgresPort}/postgres`;
  const options = { ...nobody, cwd: home, env: { LC_ALL: "C" } };

  const dev = ["start-dev", "--headless", "--ip=127.0.0.1", `--port=${temporalPort}`, "--log-level=error"];
  const starting = start(
    spawn("temporal", ["server", ...dev], { env: { PATH: process.env.PATH, HOME: home } }),
    "Server:",
  );
  writeFileSync(join(home, "password"), postgresPassword);
  const init = [
    "-D",
    "data",
    "-U",
    "baton",
    "-A",
    "scram-sha-256",
    "--pwfile=password",
    "-E",
    "UTF8",
    "--no-sync",
  ];
  execFileSync(join(bin, "initdb"), init, options);
  const settings = [
    "-D",
    "data",
    "-h",
    "127.0.0.1",
    "-p",
    `${postgresPort}`,
    "-k",
    "",
    "-c",
    `fsync=${fsync}`,
  ];
  const startPostgres = () =>
    start(spawn(join(bin, "postgres"), settings, options), "ready to accept connections");
  let postgres = await startPostgres();
  const temporal = await starting;

  return {
    postgres: url,
    temporal: `127.0.0.1:${temporalPort}`,
    pids: () => ({ postgres: postgres.pid ?? 0, temporal: temporal.pid ?? 0 }),
    /** The rows of a query, with `|` between the columns. */
    sql: (text: string) =>
      execFileSync(join(bin, "psql"), ["-XqAt", "-c", text, url], {
        env: { PGPASSWORD: postgresPassword },
        encoding: "utf8",
      })
        .split("\n")
        .filter(Boolean),
    /** As a crash would: with no clean shutdown, so that it must recover from its log. */
    async restartPostgres(awayMs: number) {
      await end(postgres, "SIGQUIT");
      await delay(awayMs);
      postgres = await startPostgres();
    },
    async stop() {
      await Promise.all([end(postgres, "SIGQUIT"), end(temporal, "SIGKILL")]);
      rmSync(home, { recursive: true, force: true });
    },
  };
}

export type Servers = Awaited<ReturnType<typeof startServers>>;
