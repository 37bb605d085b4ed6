import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";

const source = new URL("../src/", import.meta.url);
const texts = readdirSync(source, { recursive: true, encoding: "utf8" })
  .filter((name) => name.includes("."))
  .map((name) => readFileSync(new URL(name, source), "utf8"));

// Lint holds every file to the formatter's output, so these are lines as it prints them.
it("stays within 1,300 lines", () => {
  expect(texts.join("").split("\n").length - 1).toBeLessThanOrEqual(1300);
});

it("imports only itself, LangGraph and zod", () => {
  const imports = texts.flatMap((text) =>
    Array.from(text.matchAll(/(?:from|import) "([^"]+)";/g), (match) => match[1]),
  );
  const outside = imports.filter((specifier) => !/^(\.\/|\.\.\/(?!\.))/.test(specifier));
  expect(new Set(outside)).toEqual(new Set(["@langchain/langgraph", "zod"]));
});

it("has no other way to reach the world", () => {
  expect(texts.join("").match(/\b(import|require|fetch|eval)\(|\b(process|globalThis)\./g)).toBeNull();
});
