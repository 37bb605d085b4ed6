import { readFileSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { type Files, writeFiles } from "./support/git.ts";
import { pauseAtPopulation } from "./support/person.ts";
import { config, request } from "./support/tiny-pipeline.ts";
import { Workspace } from "./support/workspace.ts";

/** A workspace with a subagent that keeps a changelog, and a workflow for it. `parts` replace its own. */
function withPlugin(parts = "", files: Files = {}): Workspace {
  const stage = '  - { name: log, role: docs, repo: app, paths: ["docs/**"] }\n';
  return Workspace.tiny({
    "baton.yaml": `${config.replace("probe:", `${stage}probe:`)}subagents: ["./my plugin"]\n`,
    "my plugin/package.json": JSON.stringify({
      type: "module",
      exports: "./index.js",
      baton: { api: 1, instructions: "INSTRUCTIONS.md" },
    }),
    "my plugin/INSTRUCTIONS.md": "Note the field.\n",
    "my plugin/index.js": `import { existsSync } from "node:fs";
const file = "app/docs/log.md";
export default {
  name: "changelog", summary: "Keeps a log.", writes: ["docs"], knowledge: [], troubleshooting: [],
  checklist: { shape: {} },
  discovery: [({ files }) => (files.read(file) ? [] : [{ file, line: 1, action: "create", reason: "is new" }])],
  propose: ({ items }) => ({ edits: [{ file, before: null, after: items[0].field + "\\n" }] }),
  ${parts}
};
export const gates = [{
  name: "hold",
  options: { parse: (options) => options },
  check: async ({ flag }) => ({ state: existsSync(flag) ? "blocked" : "clear", reason: "by the flag" }),
}];
`,
    "workflows/announce.yaml": `name: announce
triggers: ["announce {field} (in|on) {entity}"]
phases:
  - { name: Notes, subagents: [changelog] }
`,
    ...files,
  });
}

const announce = "Announce coupon in orders";

test("runs a workspace's own workflow with a third party's subagent", async () => {
  const workspace = withPlugin();
  const result = await workspace.baton("run", announce);
  expect(result).toMatchObject({
    status: "done",
    workflow: "announce",
    changes: [{ files: ["docs/log.md"] }],
  });
  expect(workspace.committed(result, "app/docs/log.md")).toBe("coupon");
  expect(await workspace.json("list", "subagents")).toContainEqual(
    expect.objectContaining({ name: "changelog", path: workspace.path("my plugin") }),
  );
});

test.each(["app/../escape.md", "app/.git/config", "elsewhere/docs/log.md"])(
  "refuses a third party's write to %s",
  async (file) => {
    const workspace = withPlugin(
      `propose: () => ({ edits: [{ file: "${file}", before: null, after: "x" }] })`,
    );
    expect(await workspace.baton("run", announce, "--engine", "precedent")).toMatchObject({
      exitCode: 1,
      changes: [],
      error: { message: expect.stringContaining("outside the repositories") },
    });
  },
);

test.each([
  ["throws in discovery", 'discovery: [() => { throw new Error("no luck"); }]', /discovery.*no luck/],
  ["throws in propose", 'propose: () => { throw "no luck"; }', /propose.*no luck/],
  ["throws in a guard", 'guards: [() => { throw new Error("no luck"); }]', /guards.*no luck/],
  ["proposes nonsense", "propose: () => ({ edits: [{ path: 1 }] })", /propose.*file/s],
  ["finds nonsense", "discovery: [() => undefined]", /discovery.*array/s],
])("a subagent that %s fails the run by its name", async (_, parts, why) => {
  const workspace = withPlugin(parts);
  const result = await workspace.baton("run", announce);
  expect(result).toMatchObject({ exitCode: 1, status: "failed", changes: [] });
  expect(result.error?.message).toContain('subagent "changelog"');
  expect(result.error?.message).toMatch(why);
  expect(result.error?.next).not.toContain("bug in Baton");
  expect(await workspace.baton("show", result.run)).toMatchObject({ status: "failed", error: result.error });
});

test("a gate blocks until it is clear", async () => {
  const workspace = withPlugin("", { frozen: "" });
  const yaml = readFileSync(workspace.path("baton.yaml"), "utf8");
  writeFiles(workspace.root, { "baton.yaml": `${yaml}gates: { hold: { flag: frozen } }\n` });
  const blocked = await workspace.baton("run", announce);
  expect(blocked).toMatchObject({
    exitCode: 4,
    status: "blocked",
    changes: [],
    gates: [{ state: "blocked" }],
  });

  rmSync(workspace.path("frozen"));
  expect(await workspace.resume(blocked)).toMatchObject({ status: "done", gates: [{ state: "clear" }] });
});

test("a gate that nothing provides is unknown, and blocks", async () => {
  const workspace = Workspace.tiny({ "baton.yaml": `${config}gates: { weather: {} }\n` });
  expect(await workspace.baton("run", request)).toMatchObject({
    exitCode: 4,
    status: "blocked",
    gates: [{ name: "weather", state: "unknown" }],
  });
  expect(workspace.branches("app")).toEqual([]);
});

test("a brief holds the workspace's own knowledge for that subagent and source, and no other", async () => {
  const workspace = Workspace.tiny({
    "knowledge/population/house.md": "Ask Robin about addresses.",
    "knowledge/population/derived.md": "Our own rules for derived values.",
    "knowledge/population/streams.md": "---\nwhen: { source: cdc }\n---\nOnly for streams.",
    "knowledge/storage/house.md": "Only for migrations.",
  });
  const paused = await pauseAtPopulation(workspace, "--no-checks");
  const brief = readFileSync(paused.handoff?.brief ?? "", "utf8");
  expect(brief).toContain("Ask Robin");
  expect(brief).toContain("Our own rules");
  expect(brief).not.toContain("Only for");
});

test("the next run uses a new workflow file, and a type's name from an edited knowledge file", async () => {
  const shipped = readFileSync("knowledge/sql/sqlite.md", "utf8");
  const workspace = await Workspace.example("rides");
  writeFiles(workspace.root, {
    "knowledge/sql/sqlite.md": shipped.replace("bytes: [BLOB]", "bytes: [LONGBLOB, BLOB]"),
    "workflows/land.yaml": `name: land
triggers: ["land {field} in {entity}"]
defaults: { type: bytes }
target: absent
phases:
  - { name: Landing, subagents: [storage] }
`,
  });
  const result = await workspace.baton("run", "Land route_trace in rides", "--no-checks");
  expect(result).toMatchObject({ status: "done", workflow: "land" });
  const [migration] = result.changes.flatMap(({ repo, files }) => files.map((file) => `${repo}/${file}`));
  expect(workspace.committed(result, migration)).toContain("ADD COLUMN route_trace LONGBLOB");
});
