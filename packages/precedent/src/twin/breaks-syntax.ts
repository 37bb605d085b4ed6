import { grammars, parseCode } from "../outline/grammars.ts";
import type { Section } from "../survey/sections.ts";
import { applySplices, type Splice } from "../text.ts";

/** Whether an edit gives source code a syntax error that it did not have. */
export function breaksSyntax(
  { text, syntax }: Pick<Section, "text" | "syntax">,
  splices: readonly Splice[],
): boolean {
  const grammar = grammars[syntax];
  const errorsIn = (code: string) =>
    grammar ? parseCode(code, grammar).findAll({ rule: { kind: "ERROR" } }).length : 0;
  const after = grammar ? errorsIn(applySplices(text, splices)) : 0;
  return after > 0 && after > errorsIn(text);
}
