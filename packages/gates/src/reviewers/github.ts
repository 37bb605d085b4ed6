import { matchesGlob } from "./glob.ts";
import { isEmail, isHandle, linesOf, type OwnerLine, type Rules, splitPattern } from "./rules.ts";

/** GitHub's rules: gitignore's patterns, and the last line that matches wins, even if it names nobody. */
export function githubRules(text: string): Rules {
  const entries: (OwnerLine & { globs: string[] })[] = [];
  const problems: Rules["problems"] = [];
  for (const { line, text: entry } of linesOf(text)) {
    const { pattern, rest } = splitPattern(entry);
    const comment = rest.findIndex((word) => word.startsWith("#"));
    const owners = comment < 0 ? rest : rest.slice(0, comment);
    const why = faultIn(pattern, owners);
    if (why) problems.push({ line, why });
    else entries.push({ line, owners, globs: globsOf(pattern) });
  }
  return {
    problems,
    linesFor: (path) => {
      const last = entries.findLast(({ globs }) => globs.some((glob) => matchesGlob(glob, path)));
      return last ? [last] : [];
    },
  };
}

function faultIn(pattern: string, owners: string[]): string | undefined {
  if (pattern.startsWith("!")) return "GitHub cannot negate a pattern";
  if (pattern.startsWith("\\#")) return "GitHub cannot escape a leading #";
  if (/[[\]]/.test(pattern.replaceAll(/\\./g, ""))) return "GitHub has no character ranges or sections";
  const stray = owners.find((word) => !isHandle(word) && !isEmail(word));
  return stray && `"${stray}" is no @user, @org/team or email address`;
}

function globsOf(pattern: string): string[] {
  const body = pattern.replace(/\/$/, "");
  const glob = body.includes("/") ? body.replace(/^\//, "") : `**/${body}`;
  if (body === "") return [];
  if (pattern.endsWith("/")) return [`${glob.replace(/\*\*$/, "*")}/**/*`];
  if (pattern.endsWith("/**")) return [`${glob}/*`];
  // Here GitHub departs from gitignore: `docs/*` takes the files of docs, and none of its folders.
  return pattern.endsWith("/*") ? [glob] : [`${glob}/**`];
}
