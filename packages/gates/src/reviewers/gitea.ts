import { isHandle, linesOf, type OwnerLine, type Rules } from "./rules.ts";

/** Gitea's and Forgejo's rules: each line is a regular expression, and every line that matches adds its owners. */
export function giteaRules(text: string): Rules {
  const entries: (OwnerLine & { expression: RegExp; negated: boolean })[] = [];
  const problems: Rules["problems"] = [];
  for (const { line, text: entry } of linesOf(text)) {
    const [pattern = "", ...names] = wordsOf(entry);
    const owners = names.map((name) => name.replace(/^@?/, "@")).filter(isHandle);
    const [, negation, anyCase, source] = /^(!?)(\(\?i\))?\/?(.*)$/.exec(pattern) ?? [];
    try {
      const expression = new RegExp(`^${source}$`, anyCase ? "i" : "");
      if (owners.length === 0) problems.push({ line, why: "it names no owner" });
      else entries.push({ line, owners, expression, negated: Boolean(negation) });
    } catch {
      problems.push({ line, why: `${pattern} is no regular expression` });
    }
  }
  return {
    problems,
    linesFor: (path) => entries.filter(({ expression, negated }) => expression.test(path) !== negated),
  };
}

/** Backslashes are taken off once before the expression is read, so a literal dot is written `\\.`. */
function wordsOf(line: string): string[] {
  const [uncommented = ""] = /^(?:\\.|[^\\#])*/.exec(line) ?? [];
  return (uncommented.match(/(?:\\.|\S)+/g) ?? []).map((word) => word.replaceAll(/\\(.)/g, "$1"));
}
