import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { type Files, temporaryFolder, writeFiles } from "../../../test/support/git.ts";
import { generate } from "../src/generate.ts";
import type { Flags, Kind } from "../src/plan.ts";
import { propertyValue } from "../src/render.ts";
import { checkoutAssets } from "./checkout.ts";

const assets = {
  ...checkoutAssets,
  packSdk: async () => Buffer.from("the sdk"),
};
const defaults = { subagents: "schema,storage" };
const create = (cwd: string, kind: Kind, name: string, flags: Flags = {}) =>
  generate(kind, name, { ...defaults, ...flags }, cwd, assets);

function folderWith(files: Files): string {
  const root = temporaryFolder();
  writeFiles(root, files);
  return root;
}

const workspace = { "baton.yaml": "", "app/README.md": "" };
const plugin = { "package.json": '{ "baton": { "api": 1 } }', "knowledge/ice/a.md": "", "app/a.ts": "" };
const checkout = { "packages/sdk/package.json": '{ "name": "@baton-orchestrator/sdk" }', "app/a.ts": "" };

test.each<[Kind, string, Files, string]>([
  ["workflow", "note", workspace, "workflows/note.yaml"],
  ["workflow", "note", plugin, "workflows/note.yaml"],
  ["workflow", "note", { "app/a.ts": "" }, "app/workflows/note.yaml"],
  ["gate", "hold", workspace, "gates/hold/index.js"],
  ["knowledge", "sql/house.md", workspace, "knowledge/sql/house.md"],
  ["knowledge", "house", workspace, "knowledge/schema/house.md"],
  ["knowledge", "house", plugin, "knowledge/ice/house.md"],
  ["subagent", "ice", workspace, "app/ice/vendor/baton-sdk.tgz"],
  ["subagent", "ice", checkout, "subagents/ice/src/index.ts"],
  ["subagent", "ice", checkout, "knowledge/ice/conventions.md"],
])(
  "from a subfolder, puts the %s %s where Baton looks, and only once (%#)",
  async (kind, name, files, path) => {
    const root = folderWith(files);
    const plan = await create(join(root, "app"), kind, name);
    expect(Object.keys(plan.files).map((file) => relative(root, file))).toContain(path);

    writeFiles(root, { [path]: "Mine." });
    await expect(create(join(root, "app"), kind, name)).rejects.toThrow(/is not empty|is already there/);
    expect(readFileSync(join(root, path), "utf8")).toBe("Mine.");
  },
);

test.each<[Kind, string, Flags, RegExp]>([
  ["subagent", "../Up", {}, /will not do as a name/],
  ["subagent", "ice", { writes: "storge" }, /Did you mean "storage"/],
  ["subagent", "ice", { writes: "generated" }, /No subagent writes/],
  ["subagent", "ice", { scope: "@Acme Inc" }, /no npm scope/],
  ["subagent", "ice", { summary: "Two\nlines" }, /summary will not do/],
  ["subagent", "taken", {}, /is a file/],
  ["subagent", "ice", { dir: "taken/ice" }, /is a file/],
  ["gate", "a".repeat(65), {}, /will not do as a name/],
  ["workflow", "add-field", {}, /built in, and yours would replace it/],
  ["workflow", "note", { subagents: "a] b" }, /no list of subagents/],
  ["knowledge", "sql/postgres", {}, /built in, and yours would replace it/],
  ["knowledge", "../house", {}, /will not do as a name/],
])("refuses the %s %s with %o, and writes nothing", async (kind, name, flags, message) => {
  const root = folderWith({ taken: "" });
  await expect(create(root, kind, name, flags)).rejects.toMatchObject({
    message: expect.stringMatching(message),
    next: expect.any(String),
  });
  expect(readdirSync(root)).toEqual(["taken"]);
});

test("writes nothing if one file of a package is in the way, even as a dangling link", async () => {
  const root = folderWith(checkout);
  mkdirSync(join(root, ".changeset"));
  symlinkSync(join(root, "elsewhere"), join(root, ".changeset/subagent-ice.md"));
  await expect(create(root, "subagent", "ice")).rejects.toThrow("is already there");
  expect(readdirSync(root).sort()).toEqual([".changeset", "app", "packages"]);
});

test("fills a new clone, and says how to replace a built-in subagent", async () => {
  const root = folderWith({ ".git/HEAD": "" });
  const { next } = await create(root, "subagent", "storage", { dir: ".", scope: "acme" });
  expect(next.join("\n")).toContain('{ use: "@acme/subagent-storage", replaces: [storage] }');
});

test("says how to replace a built-in gate", async () => {
  const { next } = await create(folderWith(workspace), "gate", "freeze");
  expect(next).toContain('  plugins: [{ use: "./gates/freeze", replaces: [freeze] }]');
});

test("keeps any summary as text, in code and in YAML", async () => {
  const piece = fc.constantFrom(
    '"',
    "'",
    "\\",
    "`",
    "{",
    "$&",
    "%name%",
    ": #",
    "é",
    "a long word ".repeat(4),
  );
  const summaries = fc.array(piece, { minLength: 1, maxLength: 4 }).map((pieces) => pieces.join("").trim());
  const check = fc.asyncProperty(summaries, async (summary) => {
    expect(new Function(`return (${propertyValue("summary", summary)})`)()).toBe(summary);
    const { files } = await create(temporaryFolder(), "workflow", "null", { summary });
    expect(parse(String(Object.values(files)[0]))).toMatchObject({ name: "null", summary });
  });
  await fc.assert(check, { seed: 1, numRuns: 40 });
});
