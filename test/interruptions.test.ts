import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter } from "node:path";
import { expect, test } from "vitest";
import { environment, writeFiles } from "./support/git.ts";
import { fill, pauseAtPopulation } from "./support/person.ts";
import { config, request } from "./support/tiny-pipeline.ts";
import { baton, type Result, Workspace } from "./support/workspace.ts";

const realGit = execFileSync("sh", ["-c", "command -v git"]).toString().trim();

/** Runs Baton with a git that signals Baton's process group, as a terminal does, around one of its calls. */
function interrupt(workspace: Workspace, args: string[], signal: string, when: string, call: string) {
  const script = `#!/bin/sh
case " $* " in *" "${call.replaceAll(" ", "\\ ")}" "*)
  ${when === "after" ? `"${realGit}" "$@"` : ""}
  kill -${signal} 0
esac
exec "${realGit}" "$@"
`;
  writeFiles(workspace.root, { "shim/git": script }, 0o755);
  const PATH = workspace.path("shim") + delimiter + environment.PATH;
  return baton(workspace.root, [...args, "--json"], { PATH });
}

async function expectToFinish(workspace: Workspace, run: string): Promise<void> {
  const result = await workspace.baton("resume", run);
  expect(result).toMatchObject({ exitCode: 0, status: "done", verified: true });
  const subagents = result.changes.map(({ repo, base, branch }) => {
    expect(workspace.branches(repo)).toEqual([branch]);
    expect(workspace.git(repo, "worktree", "list").split("\n")).toHaveLength(1);
    return workspace.git(repo, "log", "--reverse", "--format=%s", `${base}..${branch}`).match(/\w+$/gm);
  });
  expect(subagents).toEqual([
    ["schema", "population"],
    ["storage", "transform"],
  ]);
}

/** A workspace whose check says that it has begun, and then waits until the file `go` exists. */
function withSlowCheck(): Workspace {
  const workspace = Workspace.tiny();
  const check = `cd '${workspace.root}'; touch checking; until [ -e go ]; do sleep 0.05; done`;
  writeFiles(workspace.root, { "baton.yaml": config.replace("node test/orders.test.js", () => check) });
  return workspace;
}

const checkBegins = (workspace: Workspace) =>
  expect.poll(() => existsSync(workspace.path("checking")), { timeout: 100_000 }).toBe(true);

test.each([
  ["KILL", "before", "ls-tree"],
  ["KILL", "after", "fast-import"],
  ["KILL", "after", "worktree add"],
  ["KILL", "after", "update-ref"],
  ["KILL", "after", "*warehouse*update-ref"],
  ["KILL", "after", "clean"],
  ["INT", "before", "ls-tree"],
  ["INT", "before", "cat-file"],
  ["INT", "before", "checkout"],
  ["INT", "after", "update-ref"],
])("SIG%s %s git %s loses nothing, and repeats no commit", async (signal, when, call) => {
  const workspace = Workspace.tiny();
  const { exitCode, stdout } = await interrupt(workspace, ["run", request], signal, when, call);
  const [{ run, status }] = await workspace.json("runs");
  expect(status).toBe("interrupted");
  if (signal === "INT") expect([exitCode, JSON.parse(stdout)]).toMatchObject([130, { run, status }]);
  await expectToFinish(workspace, run);
});

test("Ctrl-C before there is a run exits 130, and names none to resume", async () => {
  const workspace = Workspace.tiny();
  const { exitCode, stdout } = await interrupt(workspace, ["run", request], "INT", "before", "remote");
  expect([exitCode, JSON.parse(stdout)]).toMatchObject([
    130,
    { status: "interrupted", error: { next: expect.not.stringContaining("resume") } },
  ]);
});

test.each(["read-tree", "update-ref --no-deref", "read-tree --reset"])(
  "a kill at git %s loses none of a person's edits",
  async (call) => {
    const workspace = Workspace.tiny();
    const paused = await pauseAtPopulation(workspace);
    fill(paused);
    expect((await interrupt(workspace, ["resume", paused.run], "KILL", "after", call)).signal).toBe(
      "SIGKILL",
    );
    await expectToFinish(workspace, paused.run);
  },
);

test("the locks that a killed git leaves do not stop a run", async () => {
  const workspace = Workspace.tiny();
  const paused = await pauseAtPopulation(workspace);
  fill(paused);
  const entry = workspace.git(`.baton/runs/${paused.run}/handoff/app`, "rev-parse", "--absolute-git-dir");
  writeFiles(entry, { "index.lock": "", "HEAD.lock": "" });
  writeFiles(workspace.path("app/.git/refs/heads"), { [`${paused.changes[0]?.branch}.lock`]: "" });
  await expectToFinish(workspace, paused.run);
});

test.each(["SIGINT", "SIGKILL"] as const)("%s during a check can be resumed", async (signal) => {
  const workspace = withSlowCheck();
  const running = workspace.text("run", request);
  await checkBegins(workspace);
  running.kill(signal);
  expect((await running).exitCode).toBe(signal === "SIGINT" ? 130 : undefined);

  writeFiles(workspace.root, { go: "" });
  const [{ run }] = await workspace.json("runs");
  await expectToFinish(workspace, run);
});

test("a run that one process is working on cannot be resumed or discarded by another", async () => {
  const workspace = withSlowCheck();
  const first = workspace.baton("run", request);
  await checkBegins(workspace);
  const [{ run, status }] = await workspace.json("runs");
  const others = await Promise.all([workspace.baton("resume", run), workspace.baton("discard", run)]);
  writeFiles(workspace.root, { go: "" });

  expect(await first).toMatchObject({ status: "done", verified: true });
  expect(status).toBe("running");
  const busy = { exitCode: 2, error: { message: expect.stringContaining("Another process") } };
  expect(others).toMatchObject([busy, busy]);
});

test("two runs at once do not disturb each other", async () => {
  const workspace = Workspace.tiny({
    "app/samples/orders.jsonl": '{"id":1,"email":"a@b.c","currency":"EUR","coupon":"X","region":"EU"}\n',
  });
  const results = await Promise.all(
    ["coupon", "region"].map((field) => workspace.baton("run", `Add ${field} (string) to orders`)),
  );
  expect(results).toMatchObject(Array(2).fill({ status: "done", verified: true }));
  const fieldsOf = (result: Result) =>
    workspace.committed(result, "app/gen/orders.js").match(/coupon|region/g);
  expect(results.map(fieldsOf)).toEqual([["coupon"], ["region"]]);
});
