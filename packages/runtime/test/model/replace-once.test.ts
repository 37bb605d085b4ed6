import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { replaceOnce, unfenced } from "../../src/engines/model/replace-once.ts";

const missing = "That text is not in the file. The closest lines:\n";
const twice = (lines: string) => `That text stands on lines ${lines}. Quote more, so that it is unique.`;

describe("replaceOnce", () => {
  it.each([
    ["matches LF against CRLF", "a\r\nb\r\n", "a\nb", "a\nx\nb", "a\r\nx\r\nb\r\n"],
    ["matches CRLF against LF", "a\nb\n", "a\r\nb", "a\r\nx\r\nb", "a\nx\nb\n"],
    ["matches once from a CRLF on", "a\r\nb\r\n", "\nb", "\nc", "a\r\nc\r\n"],
    ["keeps each old line's ending", "a\r\nb\nc\r\nd\n", "a\nb\nc", "a\nx\nb\nc", "a\r\nx\r\nb\nc\r\nd\n"],
    ["keeps endings when a line goes", "a\r\nb\nc\r\nd\n", "a\nb\nc\nd", "a\nc\nd", "a\r\nc\r\nd\n"],
    ["keeps a byte order mark", "\uFEFFa\n", "a", "x\na", "\uFEFFx\na\n"],
    ["keeps a byte order mark that only the old text has", "\uFEFFa\n", "\uFEFFa", "b", "\uFEFFb\n"],
    ["adds no final newline", "a\nb", "b", "b\nc\n", "a\nb\nc"],
    ["adds no final newline that the quote assumes", "a\r\nb", "b\n", "b\nc\n", "a\r\nb\r\nc"],
    ["keeps a final newline", "a\nb\n", "b\n", "c", "a\nc\n"],
    ["deletes the last line", "a\nb\n", "b\n", "", "a\n"],
    ["indents with the file's tabs", "\ta;\n", "    a;", "    a;\n    b;", "\ta;\n\tb;\n"],
    ["indents with the file's spaces", "  a;\n", "\ta;", "\ta;\n\tb;", "  a;\n  b;\n"],
    ["nests with tabs", "\ta;\n", "  a;", "  a;\n  if (x)\n    b;", "\ta;\n\tif (x)\n\t\tb;\n"],
    ["indents after a quote without indentation", "  a = 1\n", "a = 1", "a = 1\nb = 2", "  a = 1\n  b = 2\n"],
    ["does not indent twice", "  a = 1\n", "a = 1", "a = 1\n  b = 2", "  a = 1\n  b = 2\n"],
    ["changes indentation alone", "a\nb\n", "b", "  b", "a\n  b\n"],
    ["keeps quote marks that were misquoted", "f('a')\n", 'f("a")', 'f("a")\ng()', "f('a')\ng()\n"],
    ["keeps trailing spaces on their lines", "a  \nb \n", "a\nb", "a\nb\nc", "a  \nb \nc\n"],
    ["keeps the rest of a loosely matched line", "x = f('a');\n", 'f("a")', 'f("b")', 'x = f("b");\n'],
    ["tells like lines apart", "\t\t}\n\t}\n", "    }\n  }", "    }\n    x\n  }", "\t\t}\n\t\tx\n\t}\n"],
    ["inserts dollar signs literally", "a\n", "a", "$& $1 $$ $` $'", "$& $1 $$ $` $'\n"],
    ["does not insert a change twice", "a\nb\n", "a", "a\nb", "a\nb\n"],
    ["takes a finished replacement as done", "x = 2\n", "x = 1", "x = 2", "x = 2\n"],
    ["does not take a longer name for the change", "a,\nb_id\n", "a,", "a,\nb", "a,\nb\nb_id\n"],
    ["does not take another line for the change", "x = 1\nx = 2\n", "x = 1", "x = 2", "x = 2\nx = 2\n"],
  ])("%s", (_, text, old, replacement, expected) => {
    expect(replaceOnce(text, old, replacement)).toEqual({ text: expected });
  });

  it.each([
    ["an anchor found twice", "a\nb\na\n", "a", "c", twice("1, 3")],
    ["anchors that overlap", "a\na\na\n", "a\na", "b", twice("1, 2")],
    ["a loose anchor found twice", "'a'\n‘a’\n", '"a"', "b", twice("1, 2")],
    ["an anchor that has the change in one of two places", "a\nb\nc\na\n", "a", "a\nb", twice("1, 4")],
    ["a missing anchor", "id\ntotal\ntitle\nzzzzzz", "totel", "x", `${missing}2: total\n3: title\n1: id`],
    ["a misquoted deletion", "a\nb", "a\nc", "a", `${missing}1: a\n2: b`],
    ["an empty anchor", "a\n", " \n", "b", "The text to replace is empty. Quote the lines around the place."],
    ["equal texts", "a\nb\n", "a\nb", "a\r\nb", "The old and the new text are the same."],
  ])("refuses %s", (_, text, old, replacement, error) => {
    expect(replaceOnce(text, old, replacement)).toEqual({ error });
  });

  it("adds a line, changes no other byte, and does nothing the second time", () => {
    const code = fc.string({ unit: fc.constantFrom(..."ab $&\\.*(['\"é東"), maxLength: 8 });
    const line = fc.record({
      indent: fc.constantFrom("", "  ", "\t"),
      code,
      spaces: fc.constantFrom("", " "),
      ending: fc.constantFrom("\n", "\r\n"),
    });
    const file = fc.array(line, { minLength: 2, maxLength: 8 });
    const property = fc.property(
      file,
      fc.nat(),
      code,
      fc.boolean(),
      fc.boolean(),
      (lines, pick, extra, bom, sloppy) => {
        const at = pick % (lines.length - 1);
        const bodies = lines.map((each, index) => `<${index}${each.code}>`);
        const shown = lines.map(({ indent, spaces }, index) => indent + bodies[index] + spaces);
        const raw = lines.map(({ ending }, index) => shown[index] + ending);
        const [first, second] = (sloppy ? bodies : shown).slice(at);
        const added = `new${extra};`;
        const { indent, ending } = lines[at] ?? {};
        const edit = [`${first}\n${second}`, `${first}\n${sloppy ? "" : indent}${added}\n${second}`] as const;
        // Without its indentation, a quote that still matches exactly does not say how deep the new line is.
        fc.pre(!sloppy || indent === "" || lines[at]?.spaces !== "" || lines[at + 1]?.indent !== "");

        const mark = bom ? "\uFEFF" : "";
        const text = mark + raw.toSpliced(at + 1, 0, indent + added + ending).join("");
        expect(replaceOnce(mark + raw.join(""), ...edit)).toEqual({ text });
        expect(replaceOnce(text, ...edit)).toEqual({ text });
      },
    );
    fc.assert(property, { seed: 20_260_101, numRuns: 500 });
  });
});

describe("unfenced", () => {
  it.each([
    ["strips a wrapper", "```sql\nselect 1\n```\n", "select 1"],
    ["strips a wrapper with CRLF", "```\r\na\r\n```\r\n", "a"],
    ["strips only the outer wrapper", "```md\n```js\na\n```\n```", "```js\na\n```"],
    ["strips a longer wrapper", "````\n```\na\n```\n````", "```\na\n```"],
    ["keeps two blocks", "```\na\n```\nand\n```\nb\n```", "```\na\n```\nand\n```\nb\n```"],
    ["keeps a block after text", "See:\n```\na\n```", "See:\n```\na\n```"],
  ])("%s", (_, text, expected) => {
    expect(unfenced(text)).toBe(expected);
  });
});
