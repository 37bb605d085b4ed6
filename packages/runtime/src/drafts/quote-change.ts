import { keyOf } from "@baton-orchestrator/precedent";
import { isSample, isTest } from "@baton-orchestrator/sdk/host";
import { structuredPatch } from "diff";
import { withoutSecrets } from "../engines/model/secrets.ts";

const mostLines = 40;
const longestLine = 200;
const mostCharacters = 200_000;

const open = (mark: string) => String.raw`${mark}(?:\\[^]|[^\\])*?(?:${mark}|$)`;
const block = String.raw`/\*[^]*?(?:\*/|$)`;
const quotes = [open('"""'), open("'''"), open('"'), open("'"), open("`")];
const regularExpression = String.raw`(?<=(?:[(,=:!&|?]|=>|return)\s{0,9})/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+/`;
const number = String.raw`(?<![\w$])\d[\w.]+`;

/** Where each language can hold a value. Other formats have bare values, so they are never quoted. */
const languages = [
  {
    names: /\.sql$/i,
    comments: [block, String.raw`\{#[^]*?#\}`, "(?:--|#).*"],
    literals: [String.raw`\$(?<tag>\w*)\$[^]*?(?:\$\k<tag>\$|$)`, ...quotes],
    // Dialects differ on whether a backslash escapes a quote, and rows may follow a COPY.
    unsafe: /\\['"`]|\bfrom\s+stdin\b/i,
  },
  { names: /\.py$/i, comments: ["#.*"], literals: quotes },
  { names: /\.[cm]?[jt]s$/i, comments: [block, "//.*"], literals: [...quotes, regularExpression] },
  {
    names: /\.(go|java|kt|scala|cs|c|cc|cpp|h|hpp|proto)$/i,
    comments: [block, "//.*"],
    literals: [String.raw`R"(?<tag>\w*)\([^]*?\)\k<tag>"`, ...quotes],
  },
];

/** Code without its comments, and without any literal but a digit, punctuation or one of `names`. */
export function withoutValues(file: string, text: string, names: readonly string[]): string | undefined {
  const language = languages.find((each) => each.names.test(file));
  if (
    !language ||
    isTest(file) ||
    isSample(file) ||
    text.length > mostCharacters ||
    language.unsafe?.test(text)
  )
    return undefined;
  const kept = new Set(["", ...names.map(keyOf)]);
  const token = new RegExp(
    `(?<comment>${language.comments.join("|")})|${language.literals.join("|")}|${number}`,
    "g",
  );
  const masked = text.replaceAll(token, (found: string, comment?: string) => {
    if (comment) return "";
    if (/^\d/.test(found)) return "…";
    return /^[ -~]*$/.test(found) && kept.has(keyOf(found.replaceAll(/\W+/g, " ").trim()))
      ? found
      : `${found[0]}…${found[0]}`;
  });
  return withoutSecrets(masked).replaceAll(/[ \t\r]+$/gm, "");
}

/** A short diff that is safe to keep and to show to a model, or undefined if nothing of it is. */
export function quoteChange(
  file: string,
  before: string,
  after: string,
  names: readonly string[],
): string | undefined {
  const [from, to] = [before, after].map((text) => withoutValues(file, text, names));
  if (from === undefined || to === undefined) return undefined;
  const patch = structuredPatch("", "", from, to, "", "", { context: 1, maxEditLength: 1000 });
  const lines = (patch?.hunks ?? []).flatMap((hunk) => hunk.lines).filter((line) => /^[-+ ].*\S/.test(line));
  if (!lines.some((line) => /^[-+]/.test(line))) return undefined;
  const shown = lines.slice(0, mostLines).map((line) => line.slice(0, longestLine));
  return [...shown, ...(lines.length > mostLines ? ["…"] : [])].join("\n");
}
