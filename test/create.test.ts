import { once } from "node:events";
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, join, resolve } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { environment, temporaryFolder, writeFiles } from "./support/git.ts";
import { config } from "./support/tiny-pipeline.ts";
import { Workspace } from "./support/workspace.ts";

/** A stand-in for this checkout, so that no other test sees a fifteenth subagent. */
function secondCheckout(): string {
  const root = temporaryFolder();
  for (const name of ["packages", "node_modules"]) symlinkSync(resolve(name), join(root, name));
  for (const name of ["biome.json", ".gitignore", "vitest.subagent.config.ts"])
    cpSync(name, join(root, name));
  return root;
}

test("`pnpm create subagent` downloads nothing, and its package builds, lints and passes its tests", async () => {
  const asked: unknown[] = [];
  const registry = createServer(({ url }, response) => {
    asked.push(url);
    response.writeHead(404).end();
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void registry.close());
  await once(registry, "listening");
  const env = { npm_config_registry: `http://127.0.0.1:${(registry.address() as AddressInfo).port}` };

  const root = secondCheckout();
  const folder = join(root, "subagents/iceberg");
  const summary = `Says "hi", $& and %name%${", and more".repeat(10)}.`;
  const pnpm = execa({ preferLocal: true, env });
  await pnpm`pnpm create subagent iceberg --writes storage --summary ${summary} --dir ${folder}`;
  expect(asked).toEqual([]);
  expect(readFileSync(join(root, ".changeset/subagent-iceberg.md"), "utf8")).toContain(summary);

  // What `pnpm install` would link.
  symlinkSync(resolve("subagents/storage/node_modules"), join(folder, "node_modules"));
  const { scripts } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const PATH = [resolve("node_modules/.bin"), environment.PATH].join(delimiter);
  const run = execa({ cwd: folder, shell: true, env: { PATH, NO_COLOR: "1" } });
  // Against the sdk's source, since these tests need no `pnpm build`.
  await run(`${scripts.build} --noEmit --customConditions baton-source --rootDir /`);
  await run(scripts.lint);
  expect((await run(scripts.test)).stdout).toContain("4 passed");
});

test("a new workflow, gate and knowledge file work untouched", async () => {
  const workspace = Workspace.tiny();
  await workspace.text("create", "workflow", "declare-field");
  await workspace.text("create", "knowledge", "storage/house-rules");
  const { next } = await workspace.json("create", "gate", "hold");
  const lines = next.slice(1).map((line: string) => `${line.trim()}\n`);
  writeFiles(workspace.root, { "baton.yaml": config + lines.join("") });

  const blocked = await workspace.baton("run", "Declare field coupon (string) in orders", "--no-checks");
  expect(blocked).toMatchObject({
    status: "blocked",
    workflow: "declare-field",
    gates: [{ name: "hold", reason: "Changes to orders are on hold." }],
  });

  writeFiles(workspace.root, { "baton.yaml": config + lines.join("").replace("orders", "refunds") });
  const done = await workspace.resume(blocked);
  expect(done).toMatchObject({ status: "done", gates: [{ name: "hold", state: "clear" }] });
  expect(done.phases.at(-1)?.knowledge).toContain("storage/house-rules.md");
  expect(done.changes.map(({ repo }) => repo)).toEqual(["app", "warehouse"]);
});
