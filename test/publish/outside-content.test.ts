import { appendFileSync } from "node:fs";
import { expect, test } from "vitest";
import { commit, createRepository, git } from "../support/git.ts";
import { fill, pauseAtPopulation } from "../support/person.ts";
import { config } from "../support/tiny-pipeline.ts";
import { handed, replaceIn, Workspace } from "../support/workspace.ts";

const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${"a".repeat(64)}\nsize 12345\n`;

test("checks run with the submodules that the clone has, what it lacks is named, and no LFS pointer is edited", async () => {
  const workspace = Workspace.tiny({
    "baton.yaml": config.replace('"node test/orders.test.js"', '"grep -q committed shared/rule.txt"'),
    "app/.gitattributes": "*.bin filter=lfs -text\n",
    "app/src/weights.bin": pointer,
  });
  const app = workspace.path("app");
  const library = createRepository(workspace.path("library"), { "rule.txt": "committed\n" });
  for (const path of ["shared", "absent"])
    git(app, "-c", "protocol.file.allow=always", "submodule", "add", library, path);
  commit(app);
  git(app, "submodule", "deinit", "absent");
  replaceIn(workspace.path("app/shared/rule.txt"), "committed", "a draft");
  // As when Git LFS cannot get the content.
  git(app, "config", "filter.lfs.smudge", "false");
  git(app, "config", "filter.lfs.clean", "cat");
  git(app, "config", "filter.lfs.required", "true");
  const before = [workspace.stateOf("app"), workspace.stateOf("app/shared")];

  const paused = await pauseAtPopulation(workspace);
  fill(paused);
  appendFileSync(handed(paused, "app/src/weights.bin"), "more");
  expect((await workspace.resume(paused)).error?.message).toContain("app/src/weights.bin is kept in Git LFS");

  replaceIn(handed(paused, "app/src/weights.bin"), "more", "");
  const done = await workspace.resume(paused);
  expect(done).toMatchObject({ status: "done", verified: true });
  expect(done.notes).toContainEqual(expect.stringContaining("empty for the checks: app/absent."));
  expect(done.notes).toContainEqual(expect.stringContaining("pointers for the checks: app/src/weights.bin."));
  expect([workspace.stateOf("app"), workspace.stateOf("app/shared")]).toEqual(before);
});
