import { rmSync } from "node:fs";
import { expect, it } from "vitest";
import { writeEarlierWork } from "../../packages/runtime/src/publish/earlier-work.ts";
import { writePublication } from "../../packages/runtime/src/publish/publication.ts";
import { blankReport } from "../../packages/runtime/src/runs/run-folder.ts";
import { commit, git } from "../support/git.ts";
import { editsOf, model, report, Scene } from "./support.ts";

const moveBase = (scene: Scene) => scene.edit(model, "id,", "id as order_id,");
const onBranch = (work: (scene: Scene) => unknown) => (scene: Scene, branch: string) => {
  scene.git("switch", branch);
  work(scene);
  scene.git("switch", "main");
};
const steps = {
  "the base moves": moveBase,
  "the base renames the file": (scene) => {
    scene.git("mv", model, "models/all_orders.sql");
    commit(scene.folder());
  },
  "an update": onBranch((scene) => scene.git("merge", "--no-edit", "main")),
  "a rebase": onBranch((scene) => scene.git("rebase", "main")),
  "an edit": onBranch((scene) => scene.edit(model, "coupon", "trim(coupon) as coupon")),
  "another file": onBranch((scene) => scene.edit(report, "currency", "currency, coupon")),
  "an edit that is undone": onBranch((scene) => {
    scene.edit(model, "coupon", "voucher");
    scene.edit(model, "voucher", "coupon");
  }),
  "an amend": onBranch((scene) => {
    scene.git("restore", "--source=main", "--staged", "--worktree", model);
    scene.git("commit", "--amend", "--allow-empty", "--no-edit");
  }),
  "a conflict": (scene, branch) => {
    scene.edit(model, "currency", "currency,\n  tip");
    expect(() => scene.git("merge", branch)).toThrow();
    scene.git("checkout", "--ours", model);
    scene.edit(model, "tip", "tip,\n  coupon");
  },
  "a merge commit": (scene, branch) => scene.git("merge", "--no-ff", "--no-edit", branch),
  "a fast-forward": (scene, branch) => scene.git("merge", "--ff-only", branch),
  "a cherry-pick": (scene, branch) => scene.git("cherry-pick", `main..${branch}`),
  "a squash": (scene, branch) => {
    scene.git("merge", "--squash", branch);
    scene.git("commit", "--no-edit");
  },
  "a reworded squash": (scene, branch) => {
    scene.git("merge", "--squash", branch);
    commit(scene.folder());
  },
  "a merge by way of another branch": (scene, branch) => {
    scene.git("switch", "--create", "release");
    scene.edit(report, "a,", "a as first,");
    scene.git("merge", "--no-edit", branch);
    scene.git("switch", "main");
    scene.git("merge", "--no-ff", "--no-edit", "release");
  },
  deletion: (scene, branch) => scene.git("branch", "-D", branch),
};

it.for([
  ["the base moves, a merge commit, deletion", []],
  ["the base moves, a squash, deletion", []],
  ["the base moves, a reworded squash, deletion", []],
  ["the base moves, a cherry-pick", []],
  ["the base moves, a rebase, a fast-forward", []],
  ["the base moves, an update, a fast-forward, deletion", []],
  ["the base renames the file, an update, a squash", []],
  ["an edit that is undone, a merge by way of another branch", []],
  ["the base moves, an edit, a reworded squash, deletion", [`changed ${model}`]],
  ["another file, a fast-forward", [`added ${report}`]],
  ["an amend, a merge commit", [`reverted ${model}`]],
  ["a conflict", [`conflict ${model}`]],
])("after %s, finds the edits %j", async ([story, expected]) => {
  const scene = new Scene();
  const { branch } = scene.run();
  for (const step of story.split(", ")) steps[step](scene, branch);
  // Later work on the base is no edit of the change.
  scene.edit(report, "from orders", "from orders where id > 0");
  const [change] = (await scene.stats()).changes;
  expect([change.state, editsOf(change), change.unedited]).toEqual([
    "merged",
    expected,
    expected.length === 0,
  ]);
});

it("counts a patch once, for the later of two runs, and takes no other field for it", async () => {
  const scene = new Scene();
  const abandoned = scene.run("coupon", {}, new Date(Date.now() - 60_000).toISOString());
  const [other, used] = [scene.run("tip"), scene.run()];
  steps["a reworded squash"](scene, used.branch);
  for (const _ of ["found", "kept"]) {
    const states = (await scene.stats()).changes.map(({ run, state }) => [run, state]);
    expect(Object.fromEntries(states)).toEqual({
      [used.run]: "merged",
      [other.run]: "unpublished",
      [abandoned.run]: "unpublished",
    });
  }
});

it("gives no credit for a run that was merged unfinished", async () => {
  const scene = new Scene();
  const { branch, folder } = scene.run();
  folder.writeReport({ ...folder.readReport(), status: "failed" });
  steps["a fast-forward"](scene, branch);
  expect((await scene.stats()).total).toMatchObject({ merged: 1, unedited: 0, medianTimeToMergeMs: null });
});

it.for([
  ["is paused", ["app"], ["app", "warehouse"]],
  ["has left out the part that had merged", ["app"], ["app", "warehouse"]],
  ["has made a pull request needless", [], ["warehouse"]],
])("counts what was offered when a redo %s", async ([story, merged, counted]) => {
  const scene = new Scene(["app", "warehouse"]);
  const { run, folder, changes, branch, base, head } = scene.run();
  const phases = [{ subagent: "storage", engine: "precedent", tokens: 0 }];
  writeEarlierWork(folder, {
    version: 1,
    patches: "",
    changes,
    merged,
    phases,
    items: [],
    usage: [],
    work: [],
  });
  folder.writeReport(
    story === "is paused"
      ? { ...blankReport(run, ""), status: "needs-input" }
      : { ...folder.readReport(), changes: changes.slice(1) },
  );
  if (merged.length > 0) {
    steps["an edit"](scene, branch);
    steps["a merge commit"](scene, branch);
  } else {
    const app = { remote: "origin", baseBranch: "main", base, branch, head, commits: [head] };
    writePublication(folder, { version: 1, run, repos: { app } });
  }
  git(scene.folder("warehouse"), "merge", branch);

  const { changes: found, bySubagent } = await scene.stats();
  expect(found).toMatchObject([
    { state: "merged", unedited: merged.length === 0, repos: counted.map((repo) => ({ repo })) },
  ]);
  expect(bySubagent.some(({ name }) => name === "storage")).toBe(merged.length > 0);
});

it("counts a handoff as an edit, and keeps the verdict when the run and its commits are gone", async () => {
  const scene = new Scene();
  const { branch, folder } = scene.run("coupon", { engine: "handoff" });
  steps["a merge commit"](scene, branch);
  const stats = await scene.stats();
  expect(stats).toMatchObject({
    total: { merged: 1, unedited: 0, share: 0 },
    byEngine: [{ name: "handoff" }],
    bySubagent: [{ name: "transform", corrected: 1 }],
  });
  rmSync(folder.path, { recursive: true });
  scene.git("reset", "--hard", "main^");
  expect(await scene.stats()).toEqual(stats);
  expect((await scene.stats({ since: new Date(Date.now() + 1000) })).total).toMatchObject({
    merged: 0,
    share: null,
  });
});
