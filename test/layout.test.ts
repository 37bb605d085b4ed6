import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";

const sourcesOf = (folder) =>
  readdirSync(`${folder}/src`, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => ({ path: `${folder}/src/${name}`, text: readFileSync(`${folder}/src/${name}`, "utf8") }));
const foldersIn = (parent) => readdirSync(parent).map((name) => `${parent}/${name}`);

it("loads a model's client only in the model engine", () => {
  // The benchmark's rivals are no part of the product.
  const sources = [...foldersIn("packages"), ...foldersIn("subagents"), "apps/cli"].flatMap(sourcesOf);
  const callers = sources.filter(({ text }) => /@langchain\/(openai|anthropic|ollama)/.test(text));
  expect(new Set(callers.map(({ path }) => path.replace(/\/[^/]*$/, "")))).toEqual(
    new Set(["packages/runtime/src/engines/model"]),
  );
});

it("names no registry host in the lockfile", () => {
  expect(readFileSync("pnpm-lock.yaml", "utf8")).not.toMatch(/tarball:/);
});
