import { hole, keyOf, patternOf } from "@baton-orchestrator/precedent";
import { names } from "./site-questions.ts";

/** The code that an answer holds, or what to tell the model so that it can try again. */
export type Reading = { code: string } | { fault: string };

const unmatched = "The brackets do not match.";
const isSentence = (line: string) => /^[A-Z][a-z']*(,? .*)?[.!:]$/.test(line.trim());
const isComment = (line: string) => /^\s*(\/\/|#|--)/.test(line);

/** An answer's first code block or, if it has none, its lines without the sentences around them. */
function codeIn(answer: string): string[] {
  const text = answer.replace(/<think>[\s\S]*?<\/think>/, "");
  const block = /```[^\n`]*\n([\s\S]*?)\s*```/.exec(text)?.[1];
  const lines = (block ?? text).split(/\r?\n/).filter((line) => block !== undefined || !isSentence(line));
  return lines.join("\n").trim().split("\n");
}

/** The lines from the first up to where its brackets close. */
function untilClosed(lines: string[]): string | undefined {
  for (let end = 1; end <= lines.length; end += 1) {
    const code = lines.slice(0, end).join("\n");
    const bare = code.replaceAll(/"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/g, "");
    if (bare.split(/[([{]/).length === bare.split(/[)\]}]/).length) return code.trim();
  }
  return undefined;
}

/** Reads the twin of the unit `model`, which carries the field `precedent`. */
export function readTwin(answer: string, model: string, field: string, precedent: string): Reading {
  const lines = codeIn(answer);
  // A one-line unit may come after a comment, or after the precedent's own line.
  const start = lines.findIndex((line) => names(line, field) && !isComment(line));
  if (start < 0) return { fault: `The code must name ${field}.` };
  const whole = model.includes("\n") ? lines.join("\n") : untilClosed(lines.slice(start));
  if (!whole) return { fault: unmatched };

  // Baton writes the separators, so the unit ends as the precedent's does.
  const unit = whole.replace(/\s*[,;]$/, "") + (/[,;]$/.exec(model)?.[0] ?? "");
  const code = model.includes("`") ? unit : unit.replace(/^`([^`]+)`$/, "$1");
  const others = `_${keyOf(code)}_`.replaceAll(new RegExp(`(?<=_)${keyOf(field)}(?=_)`, "g"), "");
  return precedent && !model.startsWith("|") && names(others, precedent)
    ? { fault: `The code must not name ${precedent}.` }
    : { code };
}

/** Reads the expression for a draft's hole. It has to use something of the code around it. */
export function readExpression(answer: string, draft: string, field: string, around: string): Reading {
  const [before = "", after = ""] = draft.split(hole).map((part) => part.trim());
  const lines = codeIn(answer).filter((line) => line.trim() && !isComment(line));
  // A line that starts or ends in an operator is part of one expression. Any other second line is a statement.
  const joined = lines
    .join("\n")
    .replaceAll(/(?<=[-+*/?:&|=<>])\s*\n\s*|\s*\n\s*(?=[-+*/?:&|]|(when|else|end|and|or)\b)/gi, " ")
    .replaceAll(/\n\s*(?=\.)/g, "");
  const first = untilClosed(joined.split("\n"));
  if (first === undefined) return { fault: unmatched };
  let expression = first === joined.trim() ? first.replace(/[;,]$/, "").replace(/^`([^`$]+)`$/, "$1") : "";
  // Some answer with the whole draft, filled in.
  const [opens, closes] = [before, after.replace(/[;,]$/, "")];
  if (expression.startsWith(opens) && expression.toLowerCase().endsWith(closes.toLowerCase()))
    expression = expression.slice(opens.length, expression.length - closes.length).trim();
  // Others give it a name first.
  expression = expression.replace(
    new RegExp(`^(return |([\\w:<>]+ )*${patternOf(keyOf(field))} = )`, "i"),
    "",
  );
  const known = new Set(around.match(/[A-Za-z_]\w*/g)?.map(keyOf));
  return !expression.includes(hole) &&
    expression.match(/[A-Za-z_]\w*/g)?.some((word) => known.has(keyOf(word)))
    ? { code: expression }
    : { fault: "The answer must be one expression that uses the code shown." };
}

/** Reads a whole new file, which has to name one of the fields. */
export function readNewFile(answer: string, fields: string[]): Reading {
  const code = codeIn(answer).join("\n");
  return fields.some((field) => names(code, field))
    ? { code: `${code}\n` }
    : { fault: `The code must name ${fields.join(" and ")}.` };
}
