import { CORE_SCHEMA, load } from "js-yaml";
import { isMap, isNode, isScalar, LineCounter, parseDocument } from "yaml";
import type { z } from "zod";
import { parsedAhead } from "./parsed-ahead.ts";
import { didYouMean, UsageError } from "./usage-error.ts";

const mostBytes = 1024 * 1024;
// Anchors, merges, stray characters, and numbers that the two parsers read differently.
const needsCare = /&\w|<<|\u00A0|\r(?!\n)|\b\d+_\d|\b0b[01]/;

/** A checked YAML document that can still say on which line each value stands. */
export interface Located<Value> {
  value: Value;
  errorAt(path: readonly PropertyKey[], cause: string): UsageError;
}

/** Parses and validates YAML. Every error names the file, the line and the cause. */
export function readYaml<Value>(file: string, text: string, schema: z.ZodType<Value>): Located<Value> {
  // Every command reads some ninety files, and the parser that keeps positions is many times slower.
  const quick =
    text.length > mostBytes || needsCare.test(text) ? undefined : schema.safeParse(loadQuickly(text));
  if (!quick?.success) return readLocated(file, text, schema);
  return {
    value: quick.data,
    errorAt: (path, cause) => readLocated(file, text, schema).errorAt(path, cause),
  };
}

function loadQuickly(text: string): unknown {
  try {
    return parsedAhead.get(text) ?? load(text, { schema: CORE_SCHEMA }) ?? {};
  } catch {
    return undefined;
  }
}

function readLocated<Value>(file: string, text: string, schema: z.ZodType<Value>): Located<Value> {
  const lines = new LineCounter();
  const errorOn = (offset: number, cause: string) =>
    new UsageError(
      `${file}:${Math.max(1, lines.linePos(offset).line)}: ${cause}`,
      `Correct ${file} and run the command again.`,
    );
  if (text.length > mostBytes) throw errorOn(0, "the file is larger than 1 MB.");

  // Text pasted from a web page has no-break spaces, which YAML takes for letters.
  const plain = text.replaceAll(/\r(?!\n)/g, "\n").replaceAll(/(?<=^[ \u00A0]*|[:,-])\u00A0/gm, " ");
  const document = parseDocument(plain, { lineCounter: lines, prettyErrors: false, merge: true });
  const [syntaxError] = document.errors;
  if (syntaxError) throw errorOn(syntaxError.pos[0], `${syntaxError.message}.`);

  const offsetOf = (path: readonly PropertyKey[]): number => {
    const parent = document.getIn(path.slice(0, -1), true);
    const key = isMap(parent)
      ? parent.items.find((pair) => isScalar(pair.key) && pair.key.value === path.at(-1))?.key
      : undefined;
    const node = key ?? document.getIn(path, true);
    return isNode(node) ? (node.range?.[0] ?? 0) : path.length > 0 ? offsetOf(path.slice(0, -1)) : 0;
  };
  const errorAt = (path: readonly PropertyKey[], cause: string) => errorOn(offsetOf(path), cause);

  let data: unknown;
  try {
    data = document.toJS() ?? {};
  } catch (error) {
    throw errorOn(0, `${(error as Error).message}.`);
  }
  const result = schema.safeParse(data, { reportInput: true });
  if (result.success) return { value: result.data, errorAt };

  // A misspelt key also shows up as a missing one, and the misspelling is the cause.
  const { issues } = result.error;
  const unknown = issues.find((issue) => issue.code === "unrecognized_keys");
  if (unknown) {
    const [key = ""] = unknown.keys;
    const missing = issues
      .filter((issue) => issue.input === undefined)
      .map((issue) => String(issue.path.at(-1)));
    throw errorAt([...unknown.path, key], `unknown key "${key}".${didYouMean(key, missing)}`);
  }
  const [issue] = issues;
  const path = issue?.path ?? [];
  const name = path.findLast((part) => typeof part === "string") ?? "the document";
  if (issue?.input === undefined) throw errorAt(path, `"${name}" is missing.`);
  const hint =
    issue.code === "invalid_value" ? didYouMean(String(issue.input), issue.values.map(String)) : "";
  throw errorAt(path, `${name}: ${issue.message.replace(/^Invalid (input|option): /, "")}.${hint}`);
}
