import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { commit, createRepository, git, temporaryFolder } from "../../../test/support/git.ts";
import { isHarmless } from "../src/replay/is-harmless.ts";
import { type ChangeCase, listSets, readCases } from "../src/replay/read-cases.ts";
import { type Options, readOptions } from "../src/replay/read-options.ts";
import { replayCase, scoreKeptCase } from "../src/replay/replay-case.ts";
import { selectCases } from "../src/replay/select-cases.ts";
import { summarize } from "../src/replay/summarize.ts";

const options = (...args: string[]) => readOptions(["--clones", "clones", ...args]) as Options;

it("replays a commit through the CLI, and scores the kept workspace the same", async () => {
  const root = temporaryFolder();
  const table = (more: string) => ({
    "schema/rides.sql": `create table rides (\n  id integer,\n  fare integer,\n${more}  city text\n);\n`,
  });
  const clone = createRepository(join(root, "taxi"), table(""));
  const replay: ChangeCase = {
    id: "tip",
    repo: "acme/taxi",
    parent: git(clone, "rev-parse", "HEAD"),
    commit: commit(clone, table("  tip integer,\n")),
    kind: "add-field",
    request: "Add tip (integer) to rides, like fare",
    fields: ["tip"],
    required: { edit: ["schema/rides.sql"], newFileIn: [] },
    allowed: [],
  };
  const [clones, keep] = [join(root, "{name}"), join(root, "kept")];

  const { seconds: _, ...result } = await replayCase(
    replay,
    options("changes", "--clones", clones, "--keep", keep),
  );
  expect(result).toMatchObject({ status: "done", matched: true });
  expect(() => git(join(keep, "tip/taxi"), "show", replay.commit)).toThrow("bad object");
  expect(await scoreKeptCase(replay, clones, keep)).toEqual(result);
  expect(readdirSync(join(keep, "tip/.baton/runs"))).toHaveLength(1);
});

it("counts the add-field cases apart", () => {
  const result = {
    id: "a",
    status: "done",
    kind: "add-field" as const,
    matched: true,
    filesRight: 1,
    wrong: [],
    strays: [],
  };
  const summary = summarize([
    result,
    { ...result, matched: false, strays: ["driver.py"] },
    { ...result, kind: "rename", status: "failed", matched: false, filesRight: 0 },
  ]);
  expect(summary).toMatchObject({
    "add-field": { cases: 2, matched: 1, filesRight: 1, withStrays: 1 },
    other: { cases: 1, matched: 0, doneButUnmatched: 0 },
    all: { cases: 3, matched: 1, filesRight: 0.667, doneAndMatched: 1, doneButUnmatched: 1 },
  });
});

it.each([
  [[], "Name one measure"],
  [["sites", "--set", "../first"], 'There is no set "../first"'],
  [["sites", "--only", "("], "Invalid regular expression"],
  [["sites", "--only", "^$"], "No id in"],
  [["sites", "--timeout", "soon"], "Give --timeout in seconds"],
  [["sites", "--engine", "model"], "Unknown option '--engine'"],
  [["sites", "--score", "nowhere"], "holds no workspace"],
  [["sites", "--score", "kept", "--", "--engine", "model"], "--score runs nothing"],
])("refuses %j", (args, message) => {
  expect(() => selectCases(options(...args))).toThrow(message);
});

it("scores only the workspaces that were kept, and overwrites none", () => {
  const folder = temporaryFolder();
  const kept = readCases("first", "changes").slice(1, 2);
  for (const { id } of kept) createRepository(join(folder, id));
  expect(selectCases(options("changes", "--score", folder))).toEqual(kept);
  expect(() => selectCases(options("changes", "--keep", folder))).toThrow("already holds");
});

it("has cases with ids of their own, code to find, and no repository in two sets", () => {
  const sets = listSets().map((set) => [...readCases(set, "sites"), ...readCases(set, "changes")]);
  const ids = sets.flat().map(({ id }) => id);
  const repos = sets.flatMap((cases) => [...new Set(cases.map(({ repo }) => repo))]);
  expect(ids).toEqual([...new Set(ids)]);
  expect(repos).toEqual([...new Set(repos)]);
  expect(sets.flat().filter((each) => "files" in each && each.files.every(isHarmless))).toEqual([]);
});
