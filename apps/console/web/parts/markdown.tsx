import { Lexer, type MarkedToken, type Token } from "marked";
import { type ComponentChild, h } from "preact";
import { useMemo } from "preact/hooks";
import { webAddress } from "../format.ts";
import { Table } from "./table.tsx";

/** Markdown as elements. Markup inside it stays text, and no image is fetched. */
export function Markdown({ text }: { text: string }) {
  const tokens = useMemo(() => Lexer.lex(text), [text]);
  return <div class="prose">{all(tokens)}</div>;
}

const all = (tokens: Token[] = []) => (tokens as MarkedToken[]).map(one);

function one(token: MarkedToken): ComponentChild {
  switch (token.type) {
    case "heading":
      return h(`h${Math.min(6, token.depth + 2)}`, {}, all(token.tokens));
    case "paragraph":
      return <p>{all(token.tokens)}</p>;
    case "list":
      return h(token.ordered ? "ol" : "ul", { start: token.start || undefined }, all(token.items));
    case "list_item":
      return <li>{all(token.tokens)}</li>;
    case "blockquote":
    case "strong":
    case "em":
    case "del":
      return h(token.type, {}, all(token.tokens));
    case "br":
    case "hr":
      return h(token.type, {});
    case "code":
      return <pre>{token.text}</pre>;
    case "codespan":
      return <code>{token.text}</code>;
    case "link":
      return <a href={webAddress(token.href)}>{all(token.tokens)}</a>;
    case "table": {
      const rows = token.rows.map((row) => row.map((cell) => all(cell.tokens)));
      return <Table label="Table" headings={token.header.map((cell) => cell.text)} rows={rows} />;
    }
    case "text":
      return token.tokens ? all(token.tokens) : token.text;
    case "escape":
      return token.text;
    default:
      return token.raw;
  }
}
