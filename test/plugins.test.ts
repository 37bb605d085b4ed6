import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { configSchema } from "../packages/repos/src/index.ts";
import { loadCatalog } from "../packages/runtime/src/index.ts";
import { type Files, temporaryFolder, writeFiles } from "./support/git.ts";
import { config, request } from "./support/tiny-pipeline.ts";
import { Workspace } from "./support/workspace.ts";

const shipped = {
  subagents: resolve("dist/subagents"),
  knowledge: resolve("knowledge"),
  workflows: resolve("workflows"),
};

const subagent = (name: string, more = "") =>
  `{ name: "${name}", summary: "Ours.", writes: [], knowledge: [], troubleshooting: [], discovery: [], checklist: { shape: {} }, ${more} }`;
const gate = (name: string) => `{ name: "${name}", options: { parse: () => ({}) }, check: async () => ({}) }`;
const workflow = (name: string, by = "schema") =>
  `name: ${name}\nsummary: Ours.\ntriggers: ["note {field}"]\nphases: [{ name: Notes, subagents: [${by}] }]\n`;

/** The files of a plugin in a folder. By default it is a subagent named after the folder. */
function plugin(folder: string, files: Files = {}, manifest: object = {}): Files {
  const all = {
    "package.json": JSON.stringify({ type: "module", baton: { api: 1 }, ...manifest }),
    "INSTRUCTIONS.md": "Note the field.\n",
    "index.js": `export default ${subagent(folder.replace(/.*\//, ""))};`,
    ...files,
  };
  return Object.fromEntries(Object.entries(all).map(([path, text]) => [`${folder}/${path}`, text]));
}

async function load(files: Files, named: unknown[], root = temporaryFolder()) {
  writeFiles(root, files);
  return loadCatalog(shipped, { root, subagents: configSchema.shape.subagents.parse(named) });
}

async function refusalOf(...args: Parameters<typeof load>): Promise<string> {
  const { message, next } = await load(...args).then(
    () => expect.unreachable("It loaded."),
    (error) => error,
  );
  return `${message}\nNext: ${next}`;
}

test("loads the usual spellings of a package's entry", async () => {
  const module = (name: string) => `export default ${subagent(name)};`;
  const spellings: Record<string, [object, Files?]> = {
    implied: [{}, { "index.js": module("implied") }],
    text: [{ exports: "./lib/main.js" }],
    dot: [{ exports: { ".": "./lib/main.js", "./other": "./other.js" } }],
    conditions: [{ exports: { types: "./x.d.ts", require: "./x.cjs", import: "./lib/main.js" } }],
    nested: [{ exports: { ".": { node: { import: { types: "./x.d.ts", default: "./lib/main.js" } } } } }],
    list: [{ exports: [{ import: "./lib/main.js" }, "./x.js"] }],
    main: [{ main: "lib/main.js" }],
    bare: [{ main: "./lib/main" }],
    folder: [{ main: "lib" }, { "lib/index.js": module("folder") }],
    common: [{ exports: { require: "./x.cjs" } }, { "x.cjs": `module.exports = ${subagent("common")};` }],
    compiled: [
      { main: "x.cjs" },
      { "x.cjs": `exports.__esModule = true; exports.default = ${subagent("compiled")};` },
    ],
    marked: [
      {},
      {
        "package.json": '\uFEFF{ "type": "module",\r\n "baton": { "api": 1 } }',
        "index.js": module("marked"),
      },
    ],
  };
  const files = Object.entries(spellings).map(([name, [manifest, own = { "lib/main.js": module(name) }]]) =>
    plugin(`node_modules/@acme/${name}`, { "index.js": null, ...own }, manifest),
  );
  const names = Object.keys(spellings);
  const { plugins } = await load(
    Object.assign({}, ...files),
    names.map((name) => `@acme/${name}`),
  );
  expect(plugins.flatMap(({ brings }) => brings.subagents)).toEqual(names);
});

test("loads plugins that bring only gates, or only workflows and knowledge, each once", async () => {
  const { plugins, gates, knowledge } = await load(
    {
      ...plugin("hold", { "index.js": `export const gates = [${gate("hold")}];`, "INSTRUCTIONS.md": null }),
      ...plugin("house", {
        "index.js": null,
        "workflows/note.yaml": workflow("note"),
        "knowledge/schema/house.md": "Ask Robin.",
      }),
    },
    ["./hold", "house", "./house/"],
  );
  expect(plugins.map(({ brings }) => brings)).toEqual([
    { subagents: [], gates: ["hold"], workflows: [], knowledge: [] },
    { subagents: [], gates: [], workflows: ["note"], knowledge: ["schema/house.md"] },
  ]);
  expect(gates.has("hold")).toBe(true);
  expect(knowledge).toContainEqual(expect.objectContaining({ prose: "Ask Robin." }));
});

test("keeps a plugin's shared inputs and routing to its own workflows", async () => {
  const files = { "workflows/note.yaml": workflow("note"), "workflows/shared/routing.yaml": "unless: [add]" };
  const { workflows } = await load(plugin("notes", files), ["./notes"]);
  const ruledOut = workflows.filter(({ workflow }) => workflow.unless.includes("add"));
  expect(ruledOut.map(({ workflow }) => workflow.name)).toEqual(["note"]);
});

test("runs no code that the config does not name, and none at all beside an incompatible plugin", async () => {
  const root = temporaryFolder();
  const leavesMark = (folder: string, manifest?: object) => {
    const write = `writeFileSync(${JSON.stringify(join(root, "mark"))}, "")`;
    const code = `import { writeFileSync } from "node:fs"; ${write}; export default ${subagent("marks")};`;
    return plugin(folder, { "index.js": code }, manifest);
  };
  const files = {
    ...leavesMark("node_modules/baton-subagent-marks", { keywords: ["baton-subagent"] }),
    ...leavesMark("subagents/marks"),
    ...leavesMark("newer", { baton: { api: 2 } }),
  };
  expect((await load(files, [], root)).plugins).toEqual([]);
  expect(await refusalOf({}, ["./subagents/marks", "./newer"], root)).toMatch(
    /plugin \.\/newer was written for API 2, and this Baton has API 1\.\nNext: Upgrade Baton/,
  );
  expect(existsSync(join(root, "mark"))).toBe(false);

  await load({}, ["./subagents/marks"], root);
  expect(existsSync(join(root, "mark"))).toBe(true);
});

test.each<[string, Files, RegExp]>([
  ["@acme/absent", {}, /is not installed.*npm install @acme\/absent/s],
  ["@acme/notes@1.2.0", {}, /with a version.*name alone/s],
  ["./absent", {}, /does not exist.*relative to baton.yaml/s],
  ["./notes/index.js", plugin("notes"), /is a file.*name the folder/s],
  ["./bare", { "bare/index.js": "" }, /has no package.json/],
])("says how to find %s", async (name, files, message) => {
  const said = await refusalOf(files, [name]);
  expect(said).toContain(`The plugin ${name} `);
  expect(said).toMatch(message);
});

test.each<[string, Files, object, RegExp]>([
  ["a torn package.json", { "package.json": "{" }, {}, /bad package.json.*Correct/s],
  ["no API version", {}, { baton: undefined }, /does not declare.*"api": 1/s],
  ["an older API", {}, { baton: { api: 0 } }, /API 0.*Install a version/s],
  ["no build", {}, { exports: "./dist/index.js" }, /is not built.*npm run build/s],
  ["no main module", {}, { exports: { "./other": "./index.js" } }, /no main module.*set "exports"/s],
  ["code that throws", { "index.js": 'throw "no luck";' }, {}, /no luck.*take it out/s],
  ["a dependency missing", { "index.js": 'import "not-there";' }, {}, /not-there.*npm install/s],
  ["nothing in it", { "index.js": "export const other = 1;" }, {}, /brings no subagent/],
  [
    "half a subagent",
    { "index.js": 'export default { name: "x" };' },
    {},
    /default.summary.*defineSubagent/s,
  ],
  ["half a gate", { "index.js": 'export const gates = [{ name: "x" }];' }, {}, /gates\[0\].check/],
  ["no steps", { "INSTRUCTIONS.md": null }, {}, /INSTRUCTIONS.md is missing.*"files"/s],
  ["a bad workflow", { "workflows/x.yaml": workflow("x", "storge") }, {}, /x.yaml:4: .*"storage"/],
  ["bad knowledge", { "knowledge/sql/x.md": "---\nwhen: 3\n---\n" }, {}, /x.md:2: when/],
  [
    "two workflows of one name",
    { "workflows/a.yaml": workflow("x"), "workflows/b.yaml": workflow("x") },
    {},
    /workflow "x" twice/,
  ],
])("names a plugin with %s, and the fix", async (_, files, manifest, message) => {
  const said = await refusalOf(plugin("node_modules/notes", files, manifest), ["notes"]);
  expect(said).toContain("The plugin notes ");
  expect(said).toMatch(message);
});

describe.each([
  ["subagent", "storage", (name) => ({ "index.js": `export default ${subagent(name)};` }), "notes"],
  ["workflow", "add-field", (name) => ({ "workflows/x.yaml": workflow(name) }), "note"],
  ["knowledge file", "sql/postgres.md", (name) => ({ [`knowledge/${name}`]: "Ours." }), "sql/house.md"],
])("a %s's name", (kind, builtIn, bring, fresh) => {
  const providerOf = ({ subagents, workflows, knowledge }, name: string): string =>
    subagents.get(name)?.folder ??
    (workflows.find(({ workflow }) => workflow.name === name) ?? knowledge.find((file) => file.name === name))
      .path;

  test("is taken from Baton only if the config says so", async () => {
    const files = plugin("one", bring(builtIn));
    const said = await refusalOf(files, ["./one"]);
    expect(said).toContain(`The plugin ./one brings the ${kind} "${builtIn}", which is built in.`);
    expect(said).toContain(`{ use: "./one", replaces: ["${builtIn}"] }`);
    expect(providerOf(await load(files, [{ use: "./one", replaces: builtIn }]), builtIn)).toContain("/one");
  });

  test("goes to the one of two plugins that the config chooses", async () => {
    const files = { ...plugin("one", bring(fresh)), ...plugin("two", bring(fresh)) };
    const [one, two] = ["./one", "./two"].map((use) => ({ use, replaces: [fresh] }));
    expect(await refusalOf(files, ["./one", "./two"])).toContain(
      `The plugins ./one and ./two each bring the ${kind} "${fresh}".`,
    );
    expect(await refusalOf(files, [one, two])).toContain("more than one is set to replace it");
    expect(providerOf(await load(files, [one, "./two"]), fresh)).toContain("/one");
  });
});

test("refuses a gate of another plugin's name, and of Baton's unless the config says so", async () => {
  const code = (name: string) => ({ "index.js": `export const gates = [${gate(name)}];` });
  expect(
    await refusalOf({ ...plugin("one", code("hold")), ...plugin("two", code("hold")) }, ["./one", "./two"]),
  ).toContain('The plugins ./one and ./two each bring the gate "hold".');
  const files = plugin("one", code("freeze"));
  expect(await refusalOf(files, ["./one"])).toContain('./one brings the gate "freeze", which is built in.');
  const { gates } = await load(files, [{ use: "./one", replaces: "freeze" }]);
  expect([...gates.keys()]).toEqual(["freeze"]);
});

test("refuses to replace what a plugin does not bring", async () => {
  expect(await refusalOf(plugin("storage"), [{ use: "./storage", replaces: ["storage", "storge"] }])).toMatch(
    /plugin \.\/storage is set to replace "storge".*Did you mean "storage"/,
  );
});

test("loads every built-in workflow when each subagent is replaced by one with no actions", async () => {
  const names = readdirSync(shipped.subagents);
  const { subagents, workflows } = await load(
    Object.assign({}, ...names.map((name) => plugin(name))),
    names.map((name) => ({ use: `./${name}`, replaces: [name] })),
  );
  expect(workflows).toHaveLength((await loadCatalog(shipped)).workflows.length);
  expect(subagents.get("storage")?.lacks).toContain("rename");
  expect(subagents.get("storage")?.definition.actions?.rename?.objections?.({} as never)).toMatchObject([
    { kind: "refusal", message: expect.stringMatching(/\.\/storage replaces .* no action "rename"/) },
  ]);
});

test("gives a plugin Baton's own sdk over the one that it installed, and shows it in list and doctor", async () => {
  const code = `import { defineSubagent, z } from "@baton-orchestrator/sdk";
    export default defineSubagent(${subagent("storage", "checklist: z.object({})")});
    export const gates = [${gate("hold")}];`;
  const workspace = Workspace.tiny({
    "baton.yaml": `${config}plugins: [{ use: ./ours, replaces: storage }]\n`,
    ...plugin("ours", {
      "index.js": code,
      "node_modules/@baton-orchestrator/sdk/index.js": 'throw new Error("The plugin\'s copy was loaded.");',
    }),
  });
  expect(await workspace.json("list", "gates")).toContainEqual(
    expect.objectContaining({ name: "hold", asked: false, path: workspace.path("ours") }),
  );
  expect(await workspace.json("doctor")).toContainEqual({
    name: "plugin ./ours",
    state: "warning",
    detail: expect.stringMatching(/subagent storage, gate hold; replaces storage\. .* refused: .*rename/),
  });

  writeFiles(workspace.root, {
    "ours/index.js": 'import { newer } from "@baton-orchestrator/sdk"; newer();',
  });
  expect(await workspace.text("list", "plugins")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/plugin \.\/ours cannot be imported: .*'newer'\nNext: Upgrade Baton/),
  });
});

test("a paused run asks a gate whose plugin was named since", async () => {
  const workspace = Workspace.tiny();
  const paused = await workspace.baton("run", request, "--engine", "handoff");
  const hold = `{ name: "hold", options: { parse: () => ({}) }, check: async () => ({ state: "blocked", reason: "Held." }) }`;
  writeFiles(workspace.root, {
    "baton.yaml": `${config}plugins: [./hold]\ngates: { hold: {} }\n`,
    ...plugin("hold", { "index.js": `export const gates = [${hold}];` }),
  });
  expect((await workspace.baton("resume", paused.run)).gates).toContainEqual(
    expect.objectContaining({ name: "hold", state: "blocked", reason: "Held." }),
  );
});
