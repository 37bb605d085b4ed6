import { keyOf } from "../names.ts";
import { identifierIn } from "../outline/tokens.ts";
import { lineAt } from "../text.ts";
import { parseStatements, relationAt, type SqlNode, splitAtCommas } from "./nodes.ts";
import { columnGroupOf, headOf, isConstraint } from "./statement-head.ts";

export interface Column {
  name: string;
  /** The type as written, such as `VARCHAR(3)`. */
  type: string;
  required: boolean;
}

/** A table or view as it stands after every statement so far. */
export interface Relation {
  name: string;
  /** The name as written, with its schema and quotes. */
  written: string;
  isView: boolean;
  columns: Column[];
  /** The CREATE statement, and where it stands. */
  definition: string;
  file: string;
  line: number;
  offset: number;
}

const endsType =
  /^(not|null|default|primary|unique|references|check|constraint|collate|comment|codec|options|generated|after|first)$/;
const rollback = /^\s*--\s*(\+goose down|migrate:down|\+migrate down)/im;

/** Replays DDL files in the order given, and returns the tables and views that are left. */
export function replayDdl(scripts: readonly { file: string; text: string }[]): Relation[] {
  const relations = new Map<string, Relation>();
  for (const { file, text } of scripts) {
    for (const statement of parseStatements(text.split(rollback)[0] ?? "")) {
      if (statement[0]?.word === "rename") renameTables(relations, statement.slice(2), text);
      const head = headOf(statement, text);
      if (!head) continue;
      const { name, written, isView } = head;
      const known = relations.get(name);
      if (head.verb === "drop") relations.delete(name);
      if (head.verb === "alter" && known) {
        relations.delete(name);
        for (const action of splitAtCommas(head.rest)) alter(known, action, text);
        relations.set(known.name, known);
      }
      if (head.verb === "create") {
        const offset = statement[0]?.start ?? 0;
        const items = splitAtCommas(columnGroupOf(head)?.children ?? []).filter(
          (item) => !isConstraint(item),
        );
        // `CREATE TABLE b AS a` and `LIKE a` take another table's columns.
        const copied = head.rest.findIndex((node) => node.word === "as" || node.word === "like");
        const original =
          items.flat().length === 0 && !isView
            ? relations.get(relationAt(head.rest, copied + 1).name)
            : undefined;
        const columns = structuredClone(original?.columns) ?? items.flatMap((item) => columnOf(item, text));
        const definition = text.slice(offset, statement.at(-1)?.end);
        relations.delete(name);
        relations.set(name, {
          name,
          written,
          isView,
          columns,
          definition,
          file,
          line: lineAt(text, offset),
          offset,
        });
      }
    }
  }
  return [...relations.values()];
}

function renameTables(relations: Map<string, Relation>, pairs: SqlNode[], text: string): void {
  for (const pair of splitAtCommas(pairs)) {
    const old = relationAt(pair, 0);
    const relation = relations.get(old.name);
    if (!relation) continue;
    const { name, next } = relationAt(pair, old.next + 1);
    relations.delete(old.name);
    relations.set(name, {
      ...relation,
      name,
      written: text.slice(pair[old.next + 1]?.start, pair[next - 1]?.end),
    });
  }
}

function alter(relation: Relation, action: SqlNode[], text: string): void {
  const verbIndex = action.findIndex((node) => /^(add|drop|rename)$/.test(node.word));
  if (verbIndex < 0 || /^(alter|modify)$/.test(action[0]?.word ?? "")) return;
  const verb = action[verbIndex]?.word;
  let rest = action.slice(verbIndex + 1);
  while (/^(column|columns|if|not|exists)$/.test(rest[0]?.word ?? "")) rest = rest.slice(1);
  const isTarget = (column: Column) => keyOf(column.name) === keyOf(rest[0]?.text ?? "");

  if (verb === "add") {
    const items = rest[0]?.kind === "group" ? splitAtCommas(rest[0].children) : [rest];
    relation.columns.push(
      ...items.filter((item) => !isConstraint(item)).flatMap((item) => columnOf(item, text)),
    );
  } else if (verb === "drop") {
    relation.columns = relation.columns.filter((column) => !isTarget(column));
  } else if (rest[0]?.word === "to") {
    relation.name = relationAt(rest, 1).name;
    relation.written = text.slice(rest[1]?.start, rest.at(-1)?.end);
  } else {
    const column = relation.columns.find(isTarget);
    if (column) column.name = identifierIn(rest.at(-1)?.text ?? "") ?? column.name;
  }
}

function columnOf([first, ...rest]: SqlNode[], text: string): Column[] {
  const name = identifierIn(first?.text ?? "");
  if (!name) return [];
  const end = rest.findIndex((node) => endsType.test(node.word));
  const typeNodes = end < 0 ? rest : rest.slice(0, end);
  const type = typeNodes[0] ? text.slice(typeNodes[0].start, typeNodes.at(-1)?.end) : "";
  return [{ name, type, required: rest.some((node) => node.word === "not" || node.word === "primary") }];
}
