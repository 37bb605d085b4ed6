import { type Item, keyOf, outline, z } from "@baton-orchestrator/sdk";
import { camelOf, type Mention } from "@baton-orchestrator/sdk/toolkit";

const aliasesSchema = z.array(z.string()).catch([]);
const insert = (at: number, text: string) => [{ start: at, end: at, text }];

/** Keeps a renamed field readable under the name that senders, stored records and tables know it by. */
export function keepOldName(
  { file, unit, text: old, start }: Mention,
  text: string,
  { to = "" }: Item,
  isMapped: boolean,
) {
  if (!unit) return [];
  const declaration = text.slice(unit.start, unit.end);

  // With no mapper in between, the source's JSON is decoded straight into the message.
  if (file.endsWith(".proto") && !isMapped) {
    const own = new RegExp(` \\[json_name = "${camelOf(keyOf(to))}"\\]`).exec(declaration);
    if (own)
      return [{ start: unit.start + own.index, end: unit.start + own.index + own[0].length, text: "" }];
    const option = `json_name = "${camelOf(old)}"`;
    const options = declaration.lastIndexOf("]");
    if (declaration.includes("json_name")) return [];
    return options < 0 ? insert(unit.end - 1, ` [${option}]`) : insert(unit.start + options, `, ${option}`);
  }

  const isAvro = /\.avsc$/.test(file) || /"type"\s*:\s*"record"/.test(text);
  const properties =
    outline(file, text)
      .flatMap(({ units }) => units)
      .find((each) => each.start === unit.start)?.properties ?? [];
  const [first, second] = properties;
  const name = properties.find(({ key, value }) => key === "name" && value.start + 1 === start);
  if (!isAvro || !name || !first || !second) return [];
  const aliases = properties.find(({ key }) => key === "aliases");
  if (!aliases)
    return insert(
      properties.at(-1)?.end ?? name.end,
      `${text.slice(first.end, second.start)}"aliases": ["${old}"]`,
    );
  // A name that comes back is no alias any more.
  const listed = aliasesSchema.parse([JSON.parse(text.slice(aliases.value.start, aliases.value.end))].flat());
  const kept = [...listed.filter((alias) => keyOf(alias) !== keyOf(to)), old];
  return [{ ...aliases.value, text: `[${kept.map((alias) => JSON.stringify(alias)).join(", ")}]` }];
}
