import { type Entity, type Facts, type Item, keyOf, type Migrated } from "@baton-orchestrator/sdk";

export interface NewColumn {
  /** The name as it must be written, with any quotes. */
  name: string;
  type: string;
  note?: string | undefined;
}

/** The column that a table needs for a field, or undefined if it has one. */
export function columnFor(
  table: Migrated,
  item: Item,
  entity: Entity,
  facts: Facts,
  request: string,
): NewColumn | undefined {
  const precedent = entity.precedent.key;
  const model =
    table.columns.find(({ name }) => keyOf(name) === precedent) ??
    table.columns.find(({ name }) => keyOf(name).endsWith(`_${precedent}`));
  const key = (model ? keyOf(model.name).slice(0, -precedent.length) : "") + keyOf(item.field);
  if (table.columns.some(({ name }) => keyOf(name) === key)) return undefined;

  const name = spelledLike(
    table.columns.map((column) => column.name),
    key,
  );
  const sibling = (model ?? table.columns[0])?.name ?? "";
  const usualQuote = ['""', "``", "[]"].find(([open, close]) =>
    table.definition.includes(open + sibling + close),
  );
  const isReserved = facts.reserved.includes(name.toLowerCase());
  const [open = "", close = open] = usualQuote ?? (isReserved ? (facts.quote ?? '"') : "");
  const note = isReserved
    ? `${name} is a reserved word in ${facts.traits.dialect}; every query must quote it.`
    : undefined;
  return {
    name: open + name + close,
    type: typeFor(table, item, entity, facts, askedType(request, item, facts)),
    note,
  };
}

function spelledLike(names: string[], key: string): string {
  if (names.every((name) => !/[a-z]/.test(name))) return key.toUpperCase();
  if (!names.some((name) => /[a-z][A-Z]/.test(name))) return key;
  const camel = key.replaceAll(/_(\w)/g, (_, letter: string) => letter.toUpperCase());
  return names.every((name) => /^[A-Z]/.test(name)) ? camel.charAt(0).toUpperCase() + camel.slice(1) : camel;
}

/** A type that the request spells as the dialect does, with more to it than Baton's name: `decimal(10, 2)`, `UInt64`. */
function askedType(
  request: string,
  { field, type = "string" }: Item,
  { types, traits }: Facts,
): string | undefined {
  const aside = request.slice(Math.max(0, request.indexOf(field)) + field.length);
  const [, word = "", size = ""] =
    /^[^,(]*?(?:\(|\bas |:)\s*(?:(?:an?|optional|nullable) )*(\w+)(\(\d+(?:,\s*\d+)?\))?/i.exec(aside) ?? [];
  const name = types[type]
    ?.map((each) => each.replace(/\(.*/, ""))
    .find((each) => each.toLowerCase() === word.toLowerCase());
  const saysMore = size !== "" || (traits.dialect !== undefined && /\d|uuid/i.test(word));
  return name && saysMore ? name + size : undefined;
}

/** The type that the table uses for like fields if it is wide enough, and otherwise the dialect's own. */
function typeFor(
  table: Migrated,
  { type = "string" }: Item,
  entity: Entity,
  { types, nullable = "{type}" }: Facts,
  asked: string | undefined,
): string {
  const listed = types[type] ?? [];
  const siblings = table.columns.filter(({ name }) => entity.fields.get(keyOf(name))?.type === type);
  const usual = siblings.findLast((column) => {
    const bare = column.type.replace(/\(\d+,\s*\d+\)$/, "").toLowerCase();
    // Further down the list are special kinds, such as UUID among the strings.
    return listed.slice(0, 2).some((name) => name.toLowerCase() === bare);
  });
  const [standard = type] = listed;
  const cases = [(text: string) => text.toLowerCase(), (text: string) => text.toUpperCase()];
  const inTableCase = cases.find((recase) =>
    table.columns.every((column) => column.type === recase(column.type)),
  );
  const name = asked ?? usual?.type ?? inTableCase?.(standard) ?? standard;
  return type === "array" ? name : nullable.split("{type}").join(name);
}
