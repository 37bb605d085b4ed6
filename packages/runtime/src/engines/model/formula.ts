import { type FieldType, keyOf, patternOf } from "@baton-orchestrator/precedent";
import type { Item, Site, Task } from "@baton-orchestrator/sdk";
import { inputsOf } from "./formula-inputs.ts";
import { type FormulaLanguage, formulaLanguages, workedTasks } from "./formula-languages.ts";
import { oversightIn } from "./oversight.ts";
import { names, type Question } from "./site-questions.ts";

/**
 * New logic as a function of plain variables. A small model can write that, and mostly cannot also find how the site
 * reads each value, or remember that it may be absent. Baton does both.
 */
export interface Formula {
  question: Question;
  variables: string[];
  /** What is wrong with an expression, as far as reading it shows. */
  faultIn(expression: string): string | undefined;
  /** The model's expression as code for the site. */
  bind(expression: string): string;
}

const textOrWord = /f?(["'`])(?:\\.|(?!\1)[^\\])*\1|(?<![.\w])(?:std::(?=nullopt))?\w+/g;
const operand = /(?<=[-+*/%] ?)[a-z]\w*\b(?![(.:<])|(?<![.:\w])[a-z]\w*(?= ([=!<>]=|[<>] ))/g;
const keyword = /^(new|true|false|typeof|case|end|interval|not)$/;
const isNull = /^(null|NULL|None|undefined|nullptr|(std::)?nullopt)$/;
const givesAbsenceAValue =
  /\b(missing|absent|present|unknown|defaults?|treat\w*|counts as|is (not )?(null|set|given)|has (an?|no))\b/i;
// The guard sees to this, and a small model trips over it.
const nullWhenAbsent =
  /,? (and |or )?null (if|when) [\w' ]*?\b(is (unknown|missing|absent|null)|has no \w+)/i;
const asksForNull = /\b(null|none|empty) (if|when|for|without)\b/i;

/** Undefined where the language is not known, or the request names no field that the site has. */
export function formulaFor(task: Task, site: Site, item: Item): Formula | undefined {
  const language = formulaLanguages.find(({ files }) => files.test(site.file));
  const rule = ruleIn(task.request, item);
  const inputs = inputsOf(task, site, item, rule);
  if (!language || inputs.length === 0) return undefined;

  const { optional } = language;
  const mayBeAbsent = inputs.filter(
    ({ key, isField }) => !optional || !isField || task.files.search(optional(patternOf(key))).length > 0,
  );
  const guarded = givesAbsenceAValue.test(rule) && !asksForNull.test(rule) ? [] : mayBeAbsent;
  const variables = inputs.map((input) => {
    const type = typeIn(language, input.type);
    const mayLack = mayBeAbsent.includes(input) && !guarded.includes(input) && (optional || !input.required);
    return `${input.name} (${mayLack ? language.maybe(type) : type})`;
  });
  const codeOf = (word: string) => {
    const input = inputs.find(({ key }) => key === keyOf(word));
    return input && (guarded.includes(input) ? language.present(input.code) : input.code);
  };
  const given = inputs.map(({ name }) => name);
  const asked = guarded.length > 0 ? rule.replace(nullWhenAbsent, "") : rule;
  return {
    variables: given,
    question: {
      examples: workedTasks.map(([given, result, wording], at) => [
        questionOf(language, declared(language, given), declared(language, result), wording),
        language.answers[at] ?? "",
      ]),
      text: questionOf(language, variables, declared(language, { [item.field]: item.type }), asked),
    },
    faultIn: (expression) => {
      // A function of its own may declare names.
      const code = /=>|\blambda\b|\bfor\b|\[[&=]?\]\(/.test(expression)
        ? ""
        : expression.replaceAll(/(["'`]).*?\1/g, "0");
      const stranger = code
        .match(operand)
        ?.find((word) => !codeOf(word) && !isNull.test(word) && !keyword.test(word));
      return stranger
        ? `There is no ${stranger}. Use only ${given.join(" and ")}.`
        : oversightIn(expression, asked, given);
    },
    bind: (expression) => {
      const used = guarded.filter(({ key }) => names(expression, key)).map(({ code }) => code);
      const type = typeIn(language, item.type);
      const absent = language.absent(type);
      const bindIn = (code: string): string =>
        code.replaceAll(textOrWord, (found) => {
          if (/^(`|f["'])/.test(found)) return found.replaceAll(/(?<=\{)[^{}]+(?=\})/g, bindIn);
          return isNull.test(found) ? absent : (/^\w/.test(found) && codeOf(found)) || found;
        });
      const bound = bindIn(expression);
      return used.length > 0 ? language.guarded(used, bound, type) : bound;
    },
  };
}

const typeIn = ({ types }: FormulaLanguage, type: FieldType = "string") => types?.[type] ?? type;

const declared = (language: FormulaLanguage, variables: Record<string, FieldType | undefined>) =>
  Object.entries(variables).map(([name, type]) => `${name} (${typeIn(language, type)})`);

const questionOf = ({ name }: FormulaLanguage, given: string[], result: string[], rule: string) =>
  `Given ${given.join(", ")}, write one ${name} expression for ${result}: ${rule}`;

/** The words after "Add FIELD to ENTITY", if the request has that form. */
function ruleIn(request: string, { entity }: Item): string {
  const opening = new RegExp(`^.*?\\b(to|on|in) (the )?${patternOf(keyOf(entity))}\\w*( \\w+)?[,:;.] *`, "i");
  return request.replace(opening, "").replace(/\.$/, "");
}
