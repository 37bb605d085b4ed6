import type { Span } from "../text.ts";
import type { Syntax } from "./formats.ts";

export interface Token extends Span {
  kind: "comment" | "string" | "template" | "word" | "number" | "mark";
  text: string;
}

const slashComment = String.raw`//[^\r\n]*|/\*[\s\S]*?\*/`;
const hashComment = String.raw`(?<!\S)#[^\r\n]*`;
const escapedString = String.raw`"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:[^"\\\n]|\\.)*"|(?<!\w\w)'(?:[^'\\\n]|\\.)*'`;
const never = "(?!)";

function lexer(comment: string, string: string, template = never, joint = never): RegExp {
  const rest = String.raw`(?<word>[\p{L}_][\p{L}\p{N}_]*(?:${joint}[\p{L}\p{N}_]+)*)|(?<number>\d+(?:\.\d+)?)|(?<mark>\S)`;
  return new RegExp(`(?<comment>${comment})|(?<template>${template})|(?<string>${string})|${rest}`, "gu");
}

const curly = lexer(slashComment, `${escapedString}|\`[^\`]*\``);
const hashed = lexer(hashComment, escapedString);
const hyphenated = lexer(hashComment, escapedString, never, "-");
const lexers: Partial<Record<Syntax, RegExp>> = {
  python: hashed,
  yaml: hyphenated,
  toml: hyphenated,
  graphql: hashed,
  other: lexer(`${slashComment}|(?<!\\S)(?:#(?!\\[)|-- )[^\\r\\n]*`, escapedString),
  markdown: lexer(String.raw`<!--[\s\S]*?-->`, never),
  sql: lexer(
    String.raw`--[^\r\n]*|/\*[\s\S]*?\*/|\{#[\s\S]*?#\}`,
    String.raw`'(?:\{\{[\s\S]*?\}\}|[^']|'')*'|"[^"\n]*"|(?<![\w)\]])\[[A-Za-z_]\w*\]|\x60[^\x60\n]*\x60|\$\$[\s\S]*?\$\$`,
    String.raw`\{\{[\s\S]*?\}\}|\{%[\s\S]*?%\}`,
  ),
};

const kinds = ["comment", "template", "string", "word", "number", "mark"] as const;

/** The tokens of a range of text, with offsets into the whole. */
export function tokensOf(text: string, syntax: Syntax, span: Span = { start: 0, end: text.length }): Token[] {
  return Array.from(text.slice(span.start, span.end).matchAll(lexers[syntax] ?? curly), (match) => ({
    kind: kinds.find((kind) => match.groups?.[kind] !== undefined) ?? "mark",
    text: match[0],
    start: span.start + match.index,
    end: span.start + match.index + match[0].length,
  }));
}

/** The name in a quoted or bare identifier, or undefined for any other text. */
export function identifierIn(text: string): string | undefined {
  return /^["'`[]?([\p{L}_][\p{L}\p{N}_-]*)["'`\]]?$/u.exec(text)?.[1];
}
