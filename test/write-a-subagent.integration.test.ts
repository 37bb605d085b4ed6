import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { execa } from "execa";
import { extract } from "tar";
import { expect, onTestFinished, test, vi } from "vitest";
import { freePort } from "../apps/cli/src/local-model/free-port.ts";
import { environment, git, temporaryFolder, writeFiles } from "./support/git.ts";
import { tools } from "./support/tools.ts";

/** The guide as a shell script: its `sh` blocks, and a here-document for each block that has a file's name. */
function scriptOf(guide: string): string {
  const blocks = guide.matchAll(/^```(\w+)(?: title="(.+)")?\n([\s\S]*?)^```$/gm);
  const steps = Array.from(blocks, ([, language, file, text]) => {
    if (file) return `cat > ${file} <<'END'\n${text}END\n`;
    // `set -e` lets the start of an && list fail.
    return language === "sh" ? text.replaceAll(" && ", "\n") : "";
  });
  return `set -ex\n${steps.join("")}`;
}

/** Unpacks Baton outside the checkout, so that it has only what it publishes. Returns the folder of its command. */
async function installBaton(folder: string): Promise<string> {
  // The bundle is already built, and building it again would pull it from under the other tests.
  await execa({ preferLocal: true })`pnpm pack --config.ignore-scripts=true --pack-destination ${folder}`;
  await extract({ cwd: folder, file: join(folder, readdirSync(folder)[0]) });
  const { bin, dependencies } = JSON.parse(readFileSync(join(folder, "package/package.json"), "utf8"));
  const links = [
    [join(folder, "package", bin.baton), "bin/baton"],
    ...Object.keys(dependencies).map((name) => [resolve("node_modules", name), `node_modules/${name}`]),
  ];
  for (const [target, link] of links) {
    mkdirSync(join(folder, link, ".."), { recursive: true });
    symlinkSync(target, join(folder, link));
  }
  return join(folder, "bin");
}

/** A registry with no uplink, so it has only what is published to it. */
async function startVerdaccio(folder: string): Promise<{ url: string; token: string }> {
  const address = `127.0.0.1:${await freePort()}`;

  const config = {
    storage: "./storage",
    auth: { htpasswd: { file: "./htpasswd" } },
    uplinks: {},
    packages: { "@acme/*": { access: "$all", publish: "$authenticated" } },
    web: { enable: false },
    log: { type: "stdout", level: "error" },
  };
  writeFiles(folder, { "config.yaml": JSON.stringify(config) });
  const server = execa({
    cwd: folder,
  })`${join(tools, "bin/verdaccio")} --config config.yaml --listen ${address}`;
  onTestFinished(async () => {
    server.kill();
    await server.catch(() => {});
  });
  const url = `http://${address}`;
  await Promise.race([server, vi.waitFor(() => fetch(`${url}/-/ping`), { timeout: 90_000, interval: 200 })]);

  const user = await fetch(`${url}/-/user/org.couchdb.user:pat`, {
    method: "PUT",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ name: "pat", password: "only-for-this-test" }),
  });
  return { url, token: (await user.json()).token };
}

test("an outside team follows the guide: it scaffolds, publishes, installs and runs a fifteenth subagent", {
  timeout: 600_000,
}, async () => {
  const team = temporaryFolder();
  const [bin, { url, token }] = await Promise.all([
    installBaton(temporaryFolder()),
    startVerdaccio(temporaryFolder()),
  ]);
  // Nothing of this checkout may be found by name.
  const path = environment.PATH.split(delimiter).filter((folder) => !folder.includes("node_modules"));
  const env = {
    ...environment,
    PATH: [bin, ...path].join(delimiter),
    NODE_PATH: "",
    REGISTRY: url,
    [`npm_config_${url.replace("http:", "")}/:_authToken`]: token,
    npm_config_audit: "false",
    npm_config_prefer_offline: "true",
    npm_config_update_notifier: "false",
  };
  // bash, since dash drops a variable with such a name as the token's.
  const shell = execa({ cwd: team, env, stdin: "ignore" });
  await shell`bash -c ${scriptOf(readFileSync("docs/write-a-subagent.md", "utf8"))}`;

  const workspace = join(team, "rides");
  const baton = async (...args: string[]) =>
    JSON.parse((await shell({ cwd: workspace })`baton ${args} --json`).stdout);
  const [{ run }] = await baton("runs");
  const report = await baton("show", run);
  expect(report).toMatchObject({
    status: "done",
    verified: true,
    workflow: "announce",
    phases: [{ subagent: "changelog", engine: "precedent", knowledge: ["changelog/conventions.md"] }],
    changes: [{ repo: "analytics", files: ["docs/CHANGELOG.md"] }],
  });
  expect(git(join(workspace, "analytics"), "show", `${report.changes[0].head}:docs/CHANGELOG.md`)).toBe(
    "# Changelog\n\n- `rides.payment_method` is ready to use.",
  );

  const subagents = await baton("list", "subagents");
  expect(subagents).toHaveLength(readdirSync("subagents").length + 1);
  expect(subagents.at(-1)).toMatchObject({
    name: "changelog",
    version: "0.1.0",
    path: join(workspace, "node_modules/@acme/subagent-changelog"),
  });
  expect(existsSync(join(workspace, "node_modules/@baton-orchestrator"))).toBe(false);
});
