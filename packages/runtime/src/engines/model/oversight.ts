const givesNull = /\b(null|nullif|none|undefined|nullopt|nullptr)\b|\bcase\b(?![\s\S]*\belse\b)/i;

/** A case that an expression leaves out. Sample data often lacks that very case, so the proof would not see it. */
export function oversightIn(expression: string, rule: string, variables: string[]): string | undefined {
  const code = expression.replaceAll(/(["'`]).*?\1/g, "0");
  const divisor = variables.find((name) => {
    const uses = code.match(new RegExp(`([/%][\\s(]*)?\\b${name}\\b(?!\\s*[-+])`, "g")) ?? [];
    return uses.length > 0 && uses.every((use) => use !== name);
  });
  if (divisor) return `${divisor} may be 0. Test for that first.`;
  if (/\bnull\b/i.test(rule) && !givesNull.test(code))
    return "The rule also has a case that gives null. Add it.";
  return undefined;
}
