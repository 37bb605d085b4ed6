import { outlineSql } from "../sql/outline-sql.ts";
import { outlineBlocks } from "./blocks.ts";
import { outlineBrackets } from "./brackets.ts";
import { outlineCode } from "./code.ts";
import { outlineData } from "./data.ts";
import { type Syntax, syntaxOf } from "./formats.ts";
import { grammars } from "./grammars.ts";
import type { List } from "./list.ts";
import { outlineMarkdown } from "./markdown.ts";
import { outlineToml } from "./toml.ts";

const recent = new Map<string, Map<string, List[]>>();
// A file is seen on the base, with the work so far, and with a draft.
const versionsKept = 4;

/** Every list of sibling units in a file. A file of unknown syntax has none. */
export function outline(file: string, text: string): readonly List[] {
  const versions = recent.get(file) ?? new Map<string, List[]>();
  const syntax = syntaxOf(file);
  const lists = versions.get(text) ?? (syntax ? listsOf(text, syntax) : []);
  if (versions.size > versionsKept) versions.clear();
  recent.set(file, versions.set(text, lists));
  return lists;
}

function listsOf(text: string, syntax: Syntax): List[] {
  const grammar = grammars[syntax];
  if (grammar) return outlineCode(text, grammar);
  switch (syntax) {
    case "sql":
      return [...outlineSql(text), ...outlineJinja(text)];
    case "json":
    case "yaml":
      return outlineData(text);
    case "toml":
      return outlineToml(text);
    case "markdown":
      return outlineMarkdown(text);
    case "other":
      return outlineBrackets(text);
    default:
      return outlineBlocks(text, syntax);
  }
}

/** Jinja's `set` takes Python's literals, so its lists are read as Python. */
function outlineJinja(text: string): List[] {
  return Array.from(text.matchAll(/(?<=\{%-?\s*set\s+)\w+\s*=\s*[[{][\s\S]*?(?=-?%\})/g)).flatMap((match) =>
    listsOf("\n".repeat(match.index) + match[0], "python"),
  );
}
