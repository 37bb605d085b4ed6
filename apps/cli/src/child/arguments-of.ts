/** One command line. A list repeats its flag, and so does a record, as NAME=VALUE. */
export interface Call {
  command: string;
  flags?: Record<string, boolean | string | string[] | Record<string, string> | undefined>;
  operands?: string[];
}

/** Values are joined to their flags and operands follow `--`, so that no text is taken for a flag. */
export function argumentsOf({ command, flags = {}, operands = [] }: Call): string[] {
  const given = Object.entries(flags).flatMap(([name, value = false]) => {
    if (typeof value === "boolean") return value ? `--${name}` : [];
    const isRecord = typeof value === "object" && !Array.isArray(value);
    const values = isRecord ? Object.entries(value).map((pair) => pair.join("=")) : [value].flat();
    return values.map((each) => `--${name}=${each}`);
  });
  return [command, "--json", "--no-input", ...given, "--", ...operands];
}
