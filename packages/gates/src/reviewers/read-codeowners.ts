import { giteaRules } from "./gitea.ts";
import { githubRules } from "./github.ts";
import { gitlabRules } from "./gitlab.ts";
import { linesOf, type Rules, splitPattern } from "./rules.ts";

export const syntaxes = ["github", "gitlab", "gitea"] as const;
export type Syntax = (typeof syntaxes)[number];

const readers = { github: githubRules, gitlab: gitlabRules, gitea: giteaRules };

/** Where each forge looks, in its order. */
const folders = {
  github: [".github/", "", "docs/"],
  gitlab: ["", "docs/", ".gitlab/"],
  gitea: ["", "docs/", ".gitea/", ".forgejo/"],
};

// GitHub's limit. The others get the same, since nobody keeps a larger file by hand.
const mostBytes = 3 * 1024 * 1024;

/** The first CODEOWNERS file of a repository. Without a `syntax`, its place and its lines tell whose it is. */
export function readCodeowners(
  read: (path: string) => string | undefined,
  syntax: Syntax | undefined,
): Rules & { file: string } {
  for (const folder of new Set(syntax ? folders[syntax] : Object.values(folders).flat())) {
    const file = `${folder}CODEOWNERS`;
    const text = read(file);
    if (text === undefined) continue;
    if (Buffer.byteLength(text) >= mostBytes)
      return { file, linesFor: () => [], problems: [{ why: "it must be under 3 MB" }] };
    return { file, ...readers[syntax ?? syntaxOf(folder, text)](text) };
  }
  return { file: "", linesFor: () => [], problems: [] };
}

function syntaxOf(folder: string, text: string): Syntax {
  const own = folder.startsWith(".") && syntaxes.find((syntax) => folders[syntax].includes(folder));
  if (own) return own;
  const patterns = linesOf(text).map((line) => splitPattern(line.text).pattern);
  if (patterns.some((pattern) => /(^!?|\/)\.[*+]|\\\\\./.test(pattern)) && !patterns.includes("*"))
    return "gitea";
  return /^\s*\^?\[[^\]\n]+\](\s|\[|$)/m.test(text) ? "gitlab" : "github";
}
