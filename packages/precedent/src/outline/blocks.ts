import type { Syntax } from "./formats.ts";
import type { List, Unit } from "./list.ts";
import { type Token, tokensOf } from "./tokens.ts";

/** The lists of a schema language that declares fields in named braces: protobuf, Prisma, GraphQL. */
export function outlineBlocks(text: string, syntax: Syntax): List[] {
  const lists: List[] = [];
  const open: List[] = [];
  let pending: Token[] = [];
  let brackets = 0;

  const finishUnit = () => {
    const unit = unitOf(pending, syntax);
    if (unit) open.at(-1)?.units.push(unit);
    pending = [];
  };

  for (const token of tokensOf(text, syntax)) {
    if (token.kind === "comment") continue;
    const previous = pending.at(-1);
    const newLine = previous && text.slice(previous.end, token.start).includes("\n");
    if (newLine && brackets === 0 && syntax !== "protobuf") finishUnit();

    if (brackets === 0 && token.text === "{") {
      const labels = [pending[1]?.text ?? "", ...(open.at(-1)?.labels ?? [])];
      const list: List = { kind: "members", units: [], labels };
      lists.push(list);
      open.push(list);
      pending = [];
    } else if (brackets === 0 && token.text === "}") {
      finishUnit();
      open.pop();
    } else {
      if (token.kind === "mark")
        brackets += Number("[(".includes(token.text)) - Number("])".includes(token.text));
      pending.push(token);
      if (token.text === ";" && brackets === 0) finishUnit();
    }
  }
  return lists.filter((list) => list.units.length > 1);
}

function unitOf(tokens: Token[], syntax: Syntax): Unit | undefined {
  const [first, last] = [tokens[0], tokens.at(-1)];
  if (!first || !last) return undefined;
  const span = { start: first.start, end: last.end };
  if (/^(reserved|option|extensions|@)$/.test(first.text)) return { ...span, closing: true };
  const name = syntax === "protobuf" ? tokens[tokens.findIndex((token) => token.text === "=") - 1] : first;
  return { ...span, name: name?.text };
}
