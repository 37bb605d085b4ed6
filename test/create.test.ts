import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { execa } from "execa";
import { expect, it, onTestFinished } from "vitest";

const run = execa({ preferLocal: true, reject: false, all: true });

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "baton create "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

it("runs our generator for `pnpm create subagent`, and its output passes the contract suite untouched", async () => {
  const folder = join(scratch(), "iceberg");
  // Offline, so that pnpm could not fetch the stranger's package of that name.
  const created = await run({
    env: { npm_config_offline: "true" },
  })`pnpm create subagent iceberg --writes storage --scope acme --dir ${folder}`;
  expect(created.all).toContain("Created");
  expect(JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).name).toBe("@acme/subagent-iceberg");

  mkdirSync(join(folder, "node_modules/@baton-orchestrator"), { recursive: true });
  symlinkSync(resolve("packages/sdk"), join(folder, "node_modules/@baton-orchestrator/sdk"));
  for (const name of ["vitest", "@types"])
    symlinkSync(resolve("node_modules", name), join(folder, "node_modules", name));
  writeFileSync(
    join(folder, "vitest.config.js"),
    'export default { ssr: { resolve: { conditions: ["baton-source"] } } };',
  );
  const tested = await run`vitest run --root ${folder} --no-color`;
  expect(tested.all).toMatch(/2 passed/);
  const compiled = await run`tsc -p ${folder} --noEmit --customConditions baton-source --rootDir /`;
  expect(compiled.all).toBe("");
});

it("gives `baton create subagent` the same flags, and never overwrites", async () => {
  const create = (name) =>
    run({ cwd: folder })`node ${resolve("bin/baton.js")} create subagent ${name} --summary ${'Says "hi" $&'}`;
  const folder = scratch();
  expect((await create("iceberg")).exitCode).toBe(0);
  expect(readFileSync(join(folder, "iceberg/src/index.ts"), "utf8")).toContain('summary: "Says \\"hi\\" $&"');
  expect(await create("iceberg")).toMatchObject({
    exitCode: 2,
    all: expect.stringContaining("is not empty"),
  });
  expect(await create("../Up")).toMatchObject({
    exitCode: 2,
    all: expect.stringContaining("lower-case words"),
  });
});
