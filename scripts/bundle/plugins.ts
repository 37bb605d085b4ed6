import { readFileSync } from "node:fs";
import type { Plugin } from "esbuild";
import { parseAhead } from "./parse-ahead.ts";

/** zod's sixty translations are most of its size. */
const englishOnly: Plugin = {
  name: "zod-english-only",
  setup: (bundler) =>
    bundler.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    })),
};

/** zod would generate code for each object's schema, which costs more than the few parses of a command save. */
const jitless: Plugin = {
  name: "zod-jitless",
  setup: (bundler) =>
    bundler.onLoad({ filter: /zod.v4.core.core\.js$/ }, ({ path }) => ({
      contents: `${readFileSync(path, "utf8")}\nconfig({ jitless: true });`,
    })),
};

/**
 * LangSmith's client is slow to load, and a LANGSMITH_TRACING that was set for another program would have it
 * upload every prompt and every state of a run.
 */
const withoutTracing: Plugin = {
  name: "without-tracing",
  setup: (bundler) => {
    bundler.onLoad({ filter: /langsmith.lib.client\.mjs$/ }, () => ({ contents: "export class Client {}" }));
    bundler.onLoad({ filter: /@langchain.core.dist.utils.callbacks\.js$/ }, () => ({
      contents: "export const isTracingEnabled = () => false;",
    }));
  },
};

/** It is an ES module, which a script cannot require, and it looks for its binary from where it is installed. */
const ripgrepInPlace: Plugin = {
  name: "ripgrep-in-place",
  setup: (bundler) =>
    bundler.onLoad({ filter: /@vscode.ripgrep.lib.index\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(
        "import.meta.url",
        'createRequire(import.meta.url).resolve("@vscode/ripgrep")',
      ),
    })),
};

export const plugins = [englishOnly, jitless, withoutTracing, ripgrepInPlace, parseAhead];
