import { keyOf } from "../names.ts";
import type { Unit } from "../outline/list.ts";
import { identifierIn, type Token, tokensOf } from "../outline/tokens.ts";
import type { Span } from "../text.ts";

/** A token, or a bracketed group of them. */
export interface SqlNode extends Span {
  kind: Token["kind"] | "group" | "control";
  text: string;
  /** The text in lower case, for matching keywords. */
  word: string;
  children: SqlNode[];
}

/** The statements of SQL text with Jinja, as trees of brackets. No dialect's grammar is assumed. */
export function parseStatements(text: string): SqlNode[][] {
  const root: SqlNode[] = [];
  const open: SqlNode[] = [];
  for (const token of tokensOf(text, "sql")) {
    if (token.kind === "comment") continue;
    if (token.kind === "mark" && ")]".includes(token.text)) {
      const group = open.pop();
      if (group) group.end = token.end;
      continue;
    }
    const opens = token.kind === "mark" && "([".includes(token.text);
    const kind = opens ? "group" : token.text.startsWith("{%") ? "control" : token.kind;
    const node: SqlNode = { ...token, kind, word: token.text.toLowerCase(), children: [] };
    (open.at(-1)?.children ?? root).push(node);
    if (opens) open.push(node);
  }
  return splitAt(root, (node) => node.word === ";").filter((statement) => statement.length > 0);
}

export function splitAt(nodes: SqlNode[], isSeparator: (node: SqlNode) => boolean): SqlNode[][] {
  const parts: SqlNode[][] = [[]];
  for (const node of nodes) {
    if (isSeparator(node)) parts.push([]);
    else parts.at(-1)?.push(node);
  }
  return parts;
}

/** Splits at commas, except those inside a type such as `STRUCT<a INT, b INT>`. */
export function splitAtCommas(nodes: SqlNode[]): SqlNode[][] {
  let angles = 0;
  let previous = "";
  return splitAt(nodes, ({ word }) => {
    if (word === "<" && /^(struct|array|map)$/.test(previous)) angles += 1;
    if (word === ">" && angles > 0) angles -= 1;
    previous = word;
    return word === "," && angles === 0;
  });
}

/** The items of a comma-separated list. One inside a Jinja `if` or `for` cannot be followed. */
export function unitsOf(nodes: SqlNode[], nameOf: (item: SqlNode[]) => string | undefined): Unit[] {
  let depth = 0;
  return splitAtCommas(nodes).flatMap((all): Unit[] => {
    let item: SqlNode[] = [];
    let closing = false;
    for (const node of all) {
      if (node.kind !== "control") {
        if (item.length === 0) closing = depth > 0;
        item.push(node);
      } else {
        depth +=
          Number(/^\{%-?\s*(if|for)\b/.test(node.word)) - Number(/^\{%-?\s*end(if|for)/.test(node.word));
      }
    }
    // A macro straight after a complete item brings its own commas.
    while (item.at(-1)?.kind === "template" && endsItem(item.at(-2))) item = item.slice(0, -1);
    const [first, last] = [item[0], item.at(-1)];
    return first && last ? [{ start: first.start, end: last.end, name: nameOf(item), closing }] : [];
  });
}

function endsItem(node: SqlNode | undefined): boolean {
  return node !== undefined && node.kind !== "mark" && !/^(as|then|else|and|or)$/.test(node.word);
}

/** The last part of the dotted or templated relation name at `index`, and the index after it. */
export function relationAt(nodes: SqlNode[], index: number): { name: string; next: number } {
  let next = index + 1;
  while (
    nodes[next]?.word === "." ||
    (nodes[next]?.word === "-" && nodes[next]?.start === nodes[next - 1]?.end)
  ) {
    next += 2;
  }
  const text = nodes[next - 1]?.text ?? "";
  const referenced = /\b(?:ref|source|var)\s*\([^)]*?["']([\w.]+)["']\s*(?:,\s*v\w*\s*=[^)]*)?\)/.exec(
    text,
  )?.[1];
  const name = referenced ?? identifierIn(text) ?? /(\w+)\W*$/.exec(text)?.[1] ?? "";
  return { name: keyOf(name), next };
}
