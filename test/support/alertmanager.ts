import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { tools } from "./tools.ts";

type Labels = Record<string, string>;

const config = `route: { receiver: nobody }
receivers: [{ name: nobody }]
inhibit_rules:
  - { source_matchers: ['severity="critical"'], target_matchers: ['severity="warning"'], equal: [cluster] }
`;

const inAnHour = () => new Date(Date.now() + 3_600_000);

/** A real Alertmanager on a free loopback port. A critical alert inhibits the warnings of its `cluster`. */
export async function startAlertmanager() {
  const folder = mkdtempSync(join(tmpdir(), "baton-alertmanager-"));
  writeFileSync(join(folder, "config.yaml"), config);
  const server = spawn(
    "alertmanager",
    [
      "--config.file=config.yaml",
      "--storage.path=data",
      "--web.listen-address=127.0.0.1:0",
      "--cluster.listen-address=",
    ],
    {
      cwd: folder,
      env: { PATH: [join(tools, "bin"), process.env.PATH].join(delimiter) },
      stdio: ["ignore", "ignore", "pipe"],
    },
  );
  await once(server, "spawn").catch((cause) => {
    throw new Error("This test needs alertmanager. Run: sh scripts/install-test-tools.sh", { cause });
  });
  const exited = once(server, "exit");
  const url = await new Promise<string>((resolve, reject) => {
    const log: string[] = [];
    createInterface(server.stderr).on("line", (line) => {
      log.push(line);
      const address = /msg="Listening on" address=(\S+)/.exec(line)?.[1];
      if (address) resolve(`http://${address}`);
    });
    exited.then(() => reject(new Error(`Alertmanager stopped:\n${log.join("\n")}`)));
  });

  const post = async (path: string, body: unknown) => {
    const response = await fetch(`${url}/api/v2/${path}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`Alertmanager answered ${response.status}: ${text}`);
  };
  const started = new Map<string, Date>();

  return {
    url,
    fire(labels: Labels, summary?: string): Promise<void> {
      const startsAt = new Date();
      started.set(JSON.stringify(labels), startsAt);
      return post("alerts", [
        { labels, annotations: summary ? { summary } : {}, startsAt, endsAt: inAnHour() },
      ]);
    },
    /** Ends the alert that was fired with the same labels. */
    resolve: (labels: Labels): Promise<void> =>
      post("alerts", [{ labels, startsAt: started.get(JSON.stringify(labels)), endsAt: new Date() }]),
    silence: (labels: Labels): Promise<void> =>
      post("silences", {
        matchers: Object.entries(labels).map(([name, value]) => ({ name, value, isRegex: false })),
        startsAt: new Date(),
        endsAt: inAnHour(),
        createdBy: "test",
        comment: "Known",
      }),
    async stop(): Promise<void> {
      server.kill("SIGKILL");
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export type Alertmanager = Awaited<ReturnType<typeof startAlertmanager>>;
