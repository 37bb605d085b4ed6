import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "esbuild";
import { parseDocument } from "yaml";
import { splitFrontMatter } from "../../packages/sdk/src/host/split-front-matter.ts";

function textsIn(folder: string, extension: string): string[] {
  const url = new URL(`../../${folder}/`, import.meta.url);
  return readdirSync(url, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(extension))
    .sort()
    .map((name) => readFileSync(new URL(name, url), "utf8"));
}

/** Fills the sdk's `parsedAhead`. A file with an error is left out, for Baton to explain when it reads it. */
export const parseAhead: Plugin = {
  name: "parse-ahead",
  setup: (bundler) =>
    bundler.onLoad({ filter: /sdk.src.host.parsed-ahead\.ts$/ }, () => {
      const frontMatters = textsIn("knowledge", ".md").map((text) => splitFrontMatter(text).frontMatter);
      const entries = [...textsIn("workflows", ".yaml"), ...frontMatters].flatMap((text) => {
        const document = parseDocument(text);
        return document.errors.length > 0 ? [] : [[text, document.toJS()]];
      });
      // V8 reads JSON sooner than the same value as code.
      return {
        contents: `export const parsedAhead = new Map(JSON.parse(${JSON.stringify(JSON.stringify(entries))}));`,
      };
    }),
};
