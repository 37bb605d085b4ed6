/** One CODEOWNERS file, read by one forge's rules. */
export interface Rules {
  /** The lines that decide who owns a path. */
  linesFor(path: string): OwnerLine[];
  /** What the forge skips, and why. With no line, that is the whole file. */
  problems: { line?: number; why: string }[];
}

export interface OwnerLine {
  line: number;
  owners: string[];
  /** The GitLab section that it is in, in words. */
  section?: string | undefined;
}

export const isHandle = (word: string): boolean => /^@\w[\w.-]*(\/[\w.-]+)*$/.test(word);
export const isEmail = (word: string): boolean => /^[^\s@]+@[^\s@]+\.\w+$/.test(word);

/** The lines that are neither blank nor comments, with their numbers. Trimming also drops a BOM and a CR. */
export const linesOf = (text: string): { line: number; text: string }[] =>
  text
    .split("\n")
    .map((each, index) => ({ line: index + 1, text: each.trim() }))
    .filter((each) => each.text !== "" && !each.text.startsWith("#"));

/** Splits a line at its first space that no backslash escapes. */
export function splitPattern(text: string): { pattern: string; rest: string[] } {
  const [pattern = ""] = /^(?:\\.|\S)+/.exec(text) ?? [];
  return { pattern, rest: text.slice(pattern.length).match(/\S+/g) ?? [] };
}
