import { readFileSync } from "node:fs";
import type { Plugin } from "esbuild";

/** zod's sixty translations are most of its size. */
const englishOnly: Plugin = {
  name: "zod-english-only",
  setup: (bundler) =>
    bundler.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    })),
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

export const plugins = [englishOnly, ripgrepInPlace];
