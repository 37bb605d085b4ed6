import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createRepository, environment, temporaryFolder } from "../../../test/support/git.ts";
import { readCodeowners, syntaxes } from "../src/reviewers/read-codeowners.ts";

const rulesOf = (syntax, text) =>
  readCodeowners((path) => (path === "CODEOWNERS" ? text : undefined), syntax);
const ownersOf = (syntax, text, path) =>
  rulesOf(syntax, text)
    .linesFor(path)
    .flatMap(({ owners }) => owners)
    .join(" ");

describe("GitHub's rules", () => {
  it.each([
    ["the last match wins", "/sql/ @acme/data\n* @acme/core", "sql/a.sql", "@acme/core"],
    ["a later line with no owner clears", "/apps/ @a\n/apps/web", "apps/web/x.js", ""],
    ["a star takes no folder's files", "docs/* @a", "docs/deep/x.md", ""],
    ["a star takes its own folder's files", "docs/* @a", "docs/x.md", "@a"],
    ["a slash inside anchors", "docs/x.md @a", "old/docs/x.md", ""],
    ["a folder matches anywhere", "apps/ @a", "x/apps/y/z", "@a"],
    ["letter case counts", "/SQL/ @a", "sql/a.sql", ""],
    ["a comment may end a line", "*.js @a b@x.io # not @c", "x.js", "@a b@x.io"],
    ["a space may be escaped", "my\\ docs/ @a", "my docs/größe.md", "@a"],
    ["brackets may be escaped", "/app/\\[id\\]/ @a", "app/[id]/page.ts", "@a"],
    ["a BOM, CRLF and tabs are as nothing", "\uFEFF*\t@a\r\n\r\n# x\r\n", ".env", "@a"],
    ["braces are letters", "*.{js,ts} @a", "x.js", ""],
  ])("%s", (_, text, path, owners) => expect(ownersOf("github", text, path)).toBe(owners));

  it.each(["!a.sql @b", "[ab].sql @b", "a.sql nobody", "\\#a.sql @b"])(
    "skips the line %s, and says so",
    (line) => {
      const text = `* @a\n${line}`;
      expect(ownersOf("github", text, "a.sql")).toBe("@a");
      expect(rulesOf("github", text).problems).toEqual([{ line: 2, why: expect.any(String) }]);
    },
  );

  it("matches as git does, but for a pattern that ends in /*", () => {
    const folder = createRepository(temporaryFolder());
    const names = ["a", "b", ".a", "a.sql"];
    const below = (paths) => paths.flatMap((path) => names.map((name) => `${path}/${name}`));
    const paths = [...names, ...below(names), ...below(below(names))];
    const pattern = fc
      .tuple(
        fc.constantFrom("", "/"),
        fc.array(fc.constantFrom("a", "b", "*", "**", "?", "*.sql", "a*", ".*"), {
          minLength: 1,
          maxLength: 3,
        }),
        fc.constantFrom("", "/"),
      )
      .map(([lead, segments, end]) => lead + segments.join("/") + end)
      .filter((each) => !each.endsWith("/*"));
    const property = fc.property(pattern, (each) => {
      writeFileSync(join(folder, ".gitignore"), `${each}\n`);
      const { stdout } = spawnSync("git", ["-C", folder, "check-ignore", "--no-index", "--stdin"], {
        input: paths.join("\n"),
        env: environment,
        encoding: "utf8",
      });
      const rules = rulesOf("github", `${each} @a`);
      expect(paths.filter((path) => rules.linesFor(path).length > 0)).toEqual(
        stdout.split("\n").filter(Boolean),
      );
    });
    fc.assert(property, { seed: 7, numRuns: 100 });
  });
});

describe("GitLab's rules", () => {
  it.each([
    [
      "each section has its last match",
      "* @a\n[X]\n*.md @b\nREADME.md @c\n[Y]\n* @d",
      "README.md",
      "@a @c @d",
    ],
    ["sections of one name are one", "[Docs]\n* @a\n[Other]\n[DOCS]\n*.md @b", "x.md", "@b"],
    ["a section has default owners", "[Data base][2] @a @g/sub/team\nsql/", "x/sql/a.sql", "@a @g/sub/team"],
    ["a line's owners replace the defaults", "[Db] @a\nsql/\nsql/a.sql @b", "sql/a.sql", "@b"],
    ["defaults end with their section", "[Db] @a\n[Docs]\nsql/", "sql/a.sql", ""],
    ["an exclusion cannot be undone", "* @a\n!*.rb\n/x/*.rb @b", "x/a.rb", ""],
    ["an exclusion stays in its section", "* @a\n[Ruby]\n*.rb @b\n!/x/**/*.rb", "x/a.rb", "@a"],
    ["a relative path matches at any depth", "docs/x.md @a", "old/docs/x.md", "@a"],
    ["a folder needs its slash", "/docs @a", "docs/x.md", ""],
    ["a final ** is a star", "/docs/** @a", "docs/deep/x.md", ""],
    ["ranges work", "/v[0-9][!a].sql @a", "v1b.sql", "@a"],
    ["# and spaces may be escaped", "\\#a\\ b.rb @a", "#a b.rb", "@a"],
    ["owners in a comment count, and other words do not", "* @a nobody # and @b", "x", "@a @b"],
    ["a role is an owner", "* @@maintainers @@guest", ".x", "@@maintainers"],
    ["a broken heading starts no section", "* @a\n[Docs\n*.md @b", "x.md", "@b"],
  ])("%s", (_, text, path, owners) => expect(ownersOf("gitlab", text, path)).toBe(owners));

  it("calls a section optional only if all its headings do", () => {
    const { linesFor } = rulesOf("gitlab", "^[Go]\n* @a\n^[Db]\n* @b\n[db]");
    expect(linesFor("x").map(({ section }) => section)).toEqual(["optional section Go", "section Db"]);
  });
});

describe("Gitea's rules", () => {
  it.each([
    ["every match counts", ".*\\\\.sql @a\nsql/.* @o/t # @c", "sql/a.sql", "@a @o/t"],
    ["the whole path must match", "sql @a", "sql/a.sql", ""],
    ["a doubled backslash escapes", "a\\\\.sql @a", "axsql", ""],
    ["a line may be negated", "!docs/.* @a", "sql/a.sql", "@a"],
    ["spaces and # may be escaped", "a\\ b\\#c @a", "a b#c", "@a"],
    ["a bad expression spoils only its line", "( @a\n.* @b", "x", "@b"],
  ])("%s", (_, text, path, owners) => expect(ownersOf("gitea", text, path)).toBe(owners));
});

it.each([
  ["github", [".github/", "", "docs/"]],
  ["gitlab", ["", "docs/", ".gitlab/"]],
  ["gitea", ["", "docs/", ".gitea/", ".forgejo/"]],
])("%s takes the first file in its own order, and no other forge's", (syntax, order) => {
  const present = new Set(
    ["", "docs/", ".github/", ".gitlab/", ".gitea/", ".forgejo/"].map((each) => `${each}CODEOWNERS`),
  );
  const found = () => readCodeowners((path) => (present.has(path) ? "" : undefined), syntax).file;
  for (const folder of order) {
    expect(found()).toBe(`${folder}CODEOWNERS`);
    present.delete(found());
  }
  expect(found()).toBe("");
});

it.each([
  ["/sql/ @a\n* @b", "@b"],
  ["* @a\n[Db]\nsql/ @b", "@a @b"],
  [".* @a\nsql/.* @b", "@a @b"],
])("with no forge known, tells the syntax of %j from its lines", (text, owners) => {
  expect(ownersOf(undefined, text, "sql/a.sql")).toBe(owners);
});

it("reads no file of 3 MB", () => {
  const padded = (bytes) => "* @a\n".padEnd(bytes, "#");
  expect(ownersOf("github", padded(3 * 1024 * 1024 - 1), "x")).toBe("@a");
  expect(ownersOf("github", padded(3 * 1024 * 1024), "x")).toBe("");
});

it("names only owners that stand in the file, whatever the file", () => {
  const pieces = fc.constantFrom(..."*?[]!^\\/#-( \t\n\r.azé😀", "**", " @a", "\n* ");
  const property = fc.property(
    fc.constantFrom(...syntaxes),
    fc.string({ unit: pieces, maxLength: 25 }),
    (syntax, text) => {
      for (const owner of ownersOf(syntax, text, "a/z.a").split(" "))
        expect(text.replaceAll("\\", "")).toContain(owner.replace("@", ""));
    },
  );
  fc.assert(property, { seed: 7, numRuns: 1000 });
});
