import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { planSubagent } from "../src/plan-subagent.ts";
import { checkoutAssets } from "./checkout.ts";

const root = resolve(".");
const assets = {
  ...checkoutAssets,
  packSdk: () => expect.unreachable("A built-in subagent has the sdk's source."),
};
const read = (path: string) => readFileSync(path, "utf8");
const headingsOf = (markdown: string) => markdown.match(/^#+ .*/gm) ?? [];

/** What each file must have in common with the generator's. Any other must be the same, byte for byte. */
const comparisons: Record<string, (own: string, generated: string) => void> = {
  "package.json"(own, generated) {
    const { version, description, devDependencies, ...fixed } = JSON.parse(generated);
    expect(JSON.parse(own)).toEqual({
      ...fixed,
      version: expect.any(String),
      description: expect.any(String),
      devDependencies: expect.objectContaining(devDependencies),
    });
  },
  "README.md": (own, generated) => expect(headingsOf(own)[0]).toBe(headingsOf(generated)[0]),
  "INSTRUCTIONS.md": (own, generated) =>
    expect(headingsOf(own)).toEqual(expect.arrayContaining(headingsOf(generated))),
  // The contract suite checks the five parts.
  "index.ts": (own, generated) => expect(own).toContain(/^export default .*\n.*/m.exec(generated)?.[0]),
  "contract.test.ts": (own) => expect(own).toMatch(/contractOf\(subagent|testContract\(/),
};

describe.each(readdirSync("subagents"))("the %s subagent", (name) => {
  const folder = join(root, "subagents", name);

  test("has the shape that the generator would give it today", async () => {
    const home = { kind: "checkout" as const, folder: root };
    const { files } = await planSubagent({ name, flags: {}, cwd: root, home, assets });
    for (const [path, generated] of Object.entries(files)) {
      const [top] = relative(root, path).split("/");
      // A release uses its changeset up, and its knowledge files have names of their own.
      if (top === ".changeset") continue;
      expect(existsSync(top === "knowledge" ? dirname(path) : path), `${path} is missing.`).toBe(true);
      if (top === "knowledge") continue;
      const compare = comparisons[basename(path)] ?? ((own) => expect(own).toBe(generated));
      compare(read(path), String(generated));
    }
  });

  test("imports nothing but the sdk", async () => {
    const sources = readdirSync(join(folder, "src"), { recursive: true, encoding: "utf8" });
    const { metafile } = await build({
      absWorkingDir: folder,
      entryPoints: sources.filter((file) => file.endsWith(".ts")).map((file) => `src/${file}`),
      outdir: "unwritten",
      write: false,
      metafile: true,
      bundle: true,
      format: "esm",
      external: ["*"],
    });
    const imported = Object.entries(metafile.inputs).flatMap(([file, { imports }]) =>
      imports.map(({ path }) => (path.startsWith(".") ? join(dirname(file), path) : path)),
    );
    const outside = imported.filter((path) => !path.startsWith("src/") && path !== "<runtime>");
    expect(new Set(outside.map((path) => path.replace(/\/toolkit$/, "")))).toEqual(
      new Set(["@baton-orchestrator/sdk"]),
    );
  });
});
