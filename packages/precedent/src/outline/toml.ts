import { namingKeys } from "./code-names.ts";
import type { List, Property, Unit } from "./list.ts";
import { identifierIn, type Token, tokensOf } from "./tokens.ts";

interface Table extends Unit {
  path: string[];
  repeated: boolean;
  properties: Property[];
}

/** The lists of a TOML or INI file: the keys of a table, sibling tables, and the items of an array. */
export function outlineToml(text: string): List[] {
  const root: Table = { start: 0, end: 0, path: [], repeated: false, properties: [] };
  const tables = [root];
  const arrays: List[] = [];
  const nameOf = (table: Table | undefined) => {
    const naming = table?.properties.find((property) => namingKeys.test(property.key));
    return naming && identifierIn(text.slice(naming.value.start, naming.value.end));
  };
  const labelsOf = (table: Table) =>
    table.path
      .flatMap((key, depth) => {
        const parent = tables.findLast((each) => each.path.join() === table.path.slice(0, depth).join());
        return [nameOf(parent) ?? "", key];
      })
      .reverse();
  const keyLists = new Map<Table, List>([[root, { kind: "rows", units: [], labels: [] }]]);
  const siblingLists = new Map<string, { tables: Table[]; labels: string[] }>();

  for (const line of splitOutsideBrackets(tokensOf(text, "toml"), (a, b) =>
    text.slice(a.end, b.start).includes("\n"),
  )) {
    const span = { start: line[0]?.start ?? 0, end: line.at(-1)?.end ?? 0 };
    const current = tables.at(-1) ?? root;
    if (line[0]?.text === "[") {
      const path = line.flatMap((token) => identifierIn(token.text) ?? []);
      const table: Table = { ...span, path, repeated: line[1]?.text === "[", properties: [] };
      const labels = labelsOf(table);
      const siblings = labels.slice(table.repeated ? 0 : 1);
      const group = siblingLists.get(siblings.join()) ?? { tables: [], labels: siblings };
      siblingLists.set(siblings.join(), group);
      group.tables.push(table);
      keyLists.set(table, { kind: "rows", units: [], labels });
      tables.push(table);
      continue;
    }
    const [property] = propertiesIn([line]);
    if (!property) continue;
    current.properties.push(property);
    current.end = span.end;
    const inner = bracketedItems(line.slice(2));
    const keys = keyLists.get(current);
    keys?.units.push({ ...span, name: property.key, properties: propertiesIn(inner) });
    const labels = [property.key, nameOf(current) ?? "", ...(keys?.labels ?? [])];
    if (line[2]?.text === "[") arrays.push({ kind: "items", units: inner.map(arrayItem), labels });
  }

  const siblings = Array.from(siblingLists.values(), (group): List => {
    const units = group.tables.map((table) => ({
      ...table,
      name: table.repeated ? nameOf(table) : table.path.at(-1),
    }));
    return { kind: "rows", units, labels: group.labels };
  });
  return [...keyLists.values(), ...siblings, ...arrays].filter((list) => list.units.length > 1);
}

function arrayItem(tokens: Token[]): Unit {
  const name = identifierIn(tokens.find((token) => token.kind === "string")?.text ?? "");
  const properties = propertiesIn(bracketedItems(tokens));
  return { start: tokens[0]?.start ?? 0, end: tokens.at(-1)?.end ?? 0, name, properties };
}

function propertiesIn(entries: Token[][]): Property[] {
  return entries.flatMap((tokens) => {
    const [key, equals, value] = tokens;
    if (!key || equals?.text !== "=" || !value) return [];
    const end = tokens.at(-1)?.end ?? value.end;
    return [{ start: key.start, end, key: identifierIn(key.text) ?? "", value: { start: value.start, end } }];
  });
}

function bracketedItems(tokens: Token[]): Token[][] {
  return splitOutsideBrackets(tokens.slice(1, -1), (previous) => previous.text === ",")
    .map((item) => (item.at(-1)?.text === "," ? item.slice(0, -1) : item))
    .filter((item) => item.length > 0);
}

function splitOutsideBrackets(tokens: Token[], splits: (previous: Token, next: Token) => boolean): Token[][] {
  const groups: Token[][] = [];
  let depth = 0;
  for (const token of tokens.filter(({ kind }) => kind !== "comment")) {
    const previous = groups.at(-1)?.at(-1);
    if (!previous || (depth === 0 && splits(previous, token))) groups.push([]);
    groups.at(-1)?.push(token);
    if (token.kind === "mark") depth += Number("[{".includes(token.text)) - Number("]}".includes(token.text));
  }
  return groups;
}
