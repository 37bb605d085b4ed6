import { isMap, isNode, isScalar, isSeq, type Node, type Pair, parseAllDocuments } from "yaml";
import type { Span } from "../text.ts";
import { outlineBrackets } from "./brackets.ts";
import { namingKeys } from "./code-names.ts";
import type { List, Property, Unit } from "./list.ts";
import { identifierIn } from "./tokens.ts";

/** The lists of a YAML file, or of a JSON file, which YAML's syntax includes. */
export function outlineData(text: string): List[] {
  const lists: List[] = [];

  // A block's range runs on over the comments and blank lines after it; its last value does not.
  const endOf = (node: unknown): number => {
    if (!isNode(node) || !node.range) return 0;
    if (isMap(node) && !node.flow) return Math.max(...node.items.map((pair) => pairSpan(pair).end));
    if (isSeq(node) && !node.flow) return endOf(node.items.at(-1));
    return node.range[0] + text.slice(node.range[0], node.range[1]).trimEnd().length;
  };
  const startOf = (node: unknown): number => (isNode(node) ? (node.range?.[0] ?? 0) : 0);
  const pairSpan = ({ key, value }: Pair): Span => ({
    start: startOf(key),
    end: Math.max(endOf(key), endOf(value)),
  });
  const propertiesOf = (node: unknown): Property[] =>
    (isMap(node) ? node.items : []).map((pair) => ({
      ...pairSpan(pair),
      key: scalarText(pair.key) ?? "",
      value: { start: startOf(pair.value), end: endOf(pair.value) },
    }));

  const visit = (node: unknown, labels: string[]): void => {
    if (isMap(node)) {
      const own = [...(ownName(node) ?? []), ...labels];
      const units = node.items.map(
        (pair): Unit => ({
          ...pairSpan(pair),
          name: scalarText(pair.key),
          properties: propertiesOf(pair.value),
        }),
      );
      // `{ name: currency, type: string }` describes one thing; its keys are no list of fields.
      if (!ownName(node)) lists.push({ kind: node.flow ? "items" : "rows", units, labels });
      for (const pair of node.items) visit(pair.value, [scalarText(pair.key) ?? "", ...own]);
    } else if (isSeq(node)) {
      const units = node.items.map(
        (item): Unit => ({
          start: node.flow ? startOf(item) : text.lastIndexOf("-", startOf(item) - 1),
          end: endOf(item),
          name: itemName(item),
          properties: propertiesOf(item),
        }),
      );
      lists.push({ kind: node.flow ? "items" : "rows", units, labels });
      for (const item of node.items) visit(item, labels);
    } else if (isScalar(node) && node.type === "BLOCK_LITERAL") {
      // A literal block often holds a program, such as a transform in a log router's config.
      const embedded = outlineBrackets(text.slice(0, endOf(node)), text.indexOf("\n", startOf(node)));
      lists.push(...embedded.map((list) => ({ ...list, labels: [...list.labels, ...labels] })));
    }
  };
  for (const document of parseAllDocuments(text, { uniqueKeys: false })) visit(document.contents, []);
  return lists.filter((list) => list.units.length > 1);
}

function scalarText(node: unknown): string | undefined {
  return isScalar(node) && typeof node.value === "string" ? node.value : undefined;
}

function ownName(node: Node): [string] | undefined {
  if (!isMap(node)) return undefined;
  const naming = node.items.find(
    (pair) => namingKeys.test(scalarText(pair.key) ?? "") && scalarText(pair.value),
  );
  const name = scalarText(naming?.value);
  // In `{ id: int, name: string }`, `name` is a field and `string` its type.
  return name && !/^(string|text|str)\b/i.test(name) ? [name] : undefined;
}

function itemName(item: unknown): string | undefined {
  if (isSeq(item)) return itemName(item.items[0]);
  if (isMap(item))
    return ownName(item)?.[0] ?? (item.items.length === 1 ? scalarText(item.items[0]?.key) : undefined);
  return identifierIn(scalarText(item) ?? "");
}
