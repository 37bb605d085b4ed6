import { isDeepStrictEqual } from "node:util";
import type { Config } from "@baton-orchestrator/repos";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { isMap, isNode, isScalar, isSeq, parseDocument } from "yaml";

type Rule = Config["sites"][number];

/** Bytes are handled as Latin-1, so anything beyond ASCII is written as an escape. */
const quoted = (text: string) =>
  /^[a-z][\w./-]*$/i.test(text) && !/^(true|false|null)$/i.test(text)
    ? text
    : JSON.stringify(text).replaceAll(
        /[^ -~]/gu,
        (char) => `\\U${char.codePointAt(0)?.toString(16).padStart(8, "0")}`,
      );

/** The rule on one line, as it is written into baton.yaml. */
export function lineOf({ pin, exclude, entity }: Rule): string {
  const pairs = Object.entries({ pin, exclude, entity: entity ? [entity] : [] }).flatMap(([key, values]) => {
    const list = values.map(quoted).join(", ");
    return values.length === 0 ? [] : `${key}: ${values.length > 1 ? `[${list}]` : list}`;
  });
  return `{ ${pairs.join(", ")} }`;
}

function splice(text: string, rule: string): string | undefined {
  const { contents } = parseDocument(text);
  if (!isMap(contents)) return undefined;
  const newline = /\r?\n/.exec(text)?.[0] ?? "\n";
  const put = (at: number, piece: string, until = at) => text.slice(0, at) + piece + text.slice(until);
  const indentAt = (at: number) => / *$/.exec(text.slice(0, at))?.[0] ?? "";
  /** The end of the line on which a node's text ends. */
  const lineEnd = (end: number) => {
    const last = text.slice(0, end).replace(/\s+$/, "").length;
    return last + text.slice(last).search(/\r?\n|$/);
  };

  const [start, end] = contents.range;
  const indent = indentAt(start);
  const pair = contents.items.find(({ key }) => isScalar(key) && key.value === "sites");
  if (!pair)
    return contents.flow
      ? put(start + 1, ` "sites": [${rule}],`)
      : put(lineEnd(end), `${newline}${indent}sites:${newline}${indent}  - ${rule}`);
  const list = pair.value;
  if (!isSeq(list)) return undefined;
  const last = list.items.at(-1);
  if (!list.flow) return put(lineEnd(list.range[1]), `${newline}${indentAt(list.range[0])}- ${rule}`);
  return isNode(last) ? put(last.range[1], `, ${rule}`) : put(list.range[0] + 1, rule);
}

/** The config with one more rule at the end of `sites`, and every other byte as it was. */
export function addSiteRule(config: Buffer, rule: Rule): Buffer {
  const whole = config.toString("latin1");
  const byteOrderMark = /^(\xEF\xBB\xBF)?/.exec(whole)?.[0] ?? "";
  const [before, line] = [whole.slice(byteOrderMark.length), lineOf(rule)];
  const after = splice(before, line) ?? "";

  const dataOf = (text: string) => {
    const document = parseDocument(text, { merge: true });
    return document.errors.length === 0 ? document.toJS() : undefined;
  };
  const old = dataOf(before);
  if (old && isDeepStrictEqual(dataOf(after), { ...old, sites: [...(old.sites ?? []), dataOf(line)] }))
    return Buffer.from(byteOrderMark + after, "latin1");
  throw new UsageError(
    "The rule cannot be written into baton.yaml as it is laid out.",
    `Add it to sites yourself: - ${line}`,
  );
}
