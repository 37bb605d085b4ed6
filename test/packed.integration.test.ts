import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { expect, it, onTestFinished } from "vitest";

it("runs both demos from the packed package, installed outside the checkout", {
  timeout: 400_000,
}, async () => {
  const cwd = mkdtempSync(join(tmpdir(), "baton packed "));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  // The bundle is already built, and building it again would pull it from under the other tests.
  await execa({ preferLocal: true })`pnpm pack --config.ignore-scripts=true --pack-destination ${cwd}`;
  const [tarball] = readdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), "{}");
  await execa({ cwd })`npm install --no-audit --no-fund ./${tarball}`;

  for (const pipeline of ["shop", "rides"]) {
    const { stdout } = await execa({
      cwd,
    })`node_modules/.bin/baton demo ${pipeline} --pipeline ${pipeline} --json`;
    expect(JSON.parse(stdout)).toMatchObject({ status: "done", verified: true, values: "confirmed" });
  }
});
