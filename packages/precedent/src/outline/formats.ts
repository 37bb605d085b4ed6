/** The syntaxes that Baton can outline, and their file extensions. */
const extensions = {
  python: "py pyi bzl",
  go: "go",
  typescript: "ts mts cts js mjs cjs",
  tsx: "tsx jsx",
  java: "java",
  cpp: "cpp cc cxx c hpp hh hxx h mm",
  sql: "sql ddl hql",
  json: "json avsc",
  yaml: "yaml yml",
  toml: "toml",
  protobuf: "proto",
  prisma: "prisma",
  graphql: "graphql gql",
  markdown: "md markdown",
} as const;

export type Syntax = keyof typeof extensions;

const syntaxByExtension = new Map(
  Object.entries(extensions).flatMap(([syntax, list]) =>
    list.split(" ").map((extension) => [extension, syntax as Syntax] as const),
  ),
);

export function syntaxOf(file: string): Syntax | undefined {
  return syntaxByExtension.get(file.slice(file.lastIndexOf(".") + 1).toLowerCase());
}

/** Whether names in this syntax are camelCase when the code around gives no hint. */
export function prefersCamelCase(syntax: Syntax): boolean {
  return ["typescript", "tsx", "java", "go", "prisma", "graphql"].includes(syntax);
}
