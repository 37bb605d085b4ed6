import { relationAt, type SqlNode } from "./nodes.ts";

/** What a statement does, and to which table or view. */
export interface StatementHead {
  verb: "create" | "alter" | "drop" | "insert";
  isView: boolean;
  name: string;
  /** The name as written, with its schema and quotes. */
  written: string;
  /** The nodes after the name. */
  rest: SqlNode[];
}

export function headOf(statement: SqlNode[], text: string): StatementHead | undefined {
  const nodes = statement.slice(statement.findIndex((node) => node.kind === "word"));
  const first = nodes[0]?.word === "replace" ? "insert" : nodes[0]?.word;
  const verb = (["create", "alter", "drop", "insert"] as const).find((each) => each === first);
  const nouns = verb === "insert" ? ["into", "overwrite"] : ["table", "view"];
  const noun = nodes.slice(0, 6).findIndex((node) => nouns.includes(node.word));
  if (!verb || noun < 0) return undefined;

  let index = noun + 1;
  while (/^(if|not|exists|only|table)$/.test(nodes[index]?.word ?? "")) index += 1;
  const { name, next } = relationAt(nodes, index);
  const written = text.slice(nodes[index]?.start, nodes[next - 1]?.end);
  return { verb, isView: nodes[noun]?.word === "view", name, written, rest: nodes.slice(next) };
}

/** The bracketed column list of a CREATE or INSERT, if it has one before its query. */
export function columnGroupOf({ rest }: StatementHead): SqlNode | undefined {
  const node = rest.find(
    (each) => each.kind === "group" || /^(as|select|values|with|engine)$/.test(each.word),
  );
  return node?.kind === "group" && !/^(select|with)$/.test(node.children[0]?.word ?? "") ? node : undefined;
}

const constraint = /^(primary|foreign|unique|constraint|check|exclude|fulltext|projection|like|period)$/;

/** Whether an item of CREATE TABLE is a constraint or an index, and so no column. */
export function isConstraint(item: SqlNode[]): boolean {
  const word = item[0]?.word ?? "";
  // `key text` and `index bigint` are columns; `key by_user (user_id)` is not.
  const listsColumns = item
    .slice(1, 3)
    .some((node) => node.children[0] && node.children[0].kind !== "number");
  const isIndex =
    /^(key|index)$/.test(word) && (listsColumns || item.some((node) => node.word === "granularity"));
  return constraint.test(word) || isIndex;
}
