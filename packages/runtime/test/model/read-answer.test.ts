import { describe, expect, it } from "vitest";
import { readExpression, readNewFile, readTwin } from "../../src/engines/model/read-answer.ts";

describe("reading a twin", () => {
  const statement = "u.city = row.city;";
  it.each([
    ["ends it as the precedent's ends", statement, "u.nick = row.nick", { code: "u.nick = row.nick;" }],
    ["leaves the separator to the list", "u.city", "u.nick,", { code: "u.nick" }],
    ["skips talk and fences", "u.city", "Here is nick:\n```sql\nu.nick\n```\nEnjoy.", { code: "u.nick" }],
    ["skips talk without fences", "u.city", "Sure, here is nick:\n`u.nick`", { code: "u.nick" }],
    ["skips comments and the precedent's line", "u.city", "-- nick\nu.city,\nu.nick", { code: "u.nick" }],
    ["skips thinking", "u.city", "<think>\nnick, hm\n</think>\nu.nick", { code: "u.nick" }],
    ["reads on until brackets close", 'f("city")', 'f("nick",\n  ")")\ng()', { code: 'f("nick",\n  ")")' }],
    ["keeps quoting backticks", "`city`", "`nick`", { code: "`nick`" }],
    ["refuses a claim of success", statement, "I added nick.", { fault: "The code must name nick." }],
    ["refuses half a copy", statement, "u.nick = row.city;", { fault: "The code must not name city." }],
    ["refuses open brackets", 'f("city")', 'f("nick"', { fault: "The brackets do not match." }],
  ])("%s", (_, model, answer, expected) => {
    expect(readTwin(answer, model, "nick", "city")).toEqual(expected);
  });

  it("allows a new name that holds the precedent's", () => {
    expect(readTwin("homeCity", "city", "home_city", "city")).toEqual({ code: "homeCity" });
  });
});

describe("reading an expression", () => {
  const fault = { fault: "The answer must be one expression that uses the code shown." };
  it.each([
    ["keeps its text", "d = ⟦value⟧;", 'f(email, "$&");', { code: 'f(email, "$&")' }],
    ["takes a whole statement", "d = ⟦value⟧;", "d = f(email);", { code: "f(email)" }],
    ["takes a whole column", "⟦value⟧ as d", "f(email) AS d,", { code: "f(email)" }],
    ["keeps a comparison in SQL", "⟦value⟧ as d", "email = e", { code: "email = e" }],
    ["takes off the field's own declaration", "d: ⟦value⟧", "const d = f(email);", { code: "f(email)" }],
    ["joins the lines of one expression", "d: ⟦value⟧", "email\n  ? e\n  : 0", { code: "email ? e : 0" }],
    ["refuses several statements", "d: ⟦value⟧", "x = f(email)\nreturn x / 100", fault],
    ["names a stray bracket", "d: ⟦value⟧", "f(email)) * 2", { fault: "The brackets do not match." }],
    ["refuses a constant", "d = ⟦value⟧;", "42", fault],
    ["refuses the hole itself", "d = ⟦value⟧;", "email + ⟦value⟧", fault],
    ["refuses a sentence", "d = ⟦value⟧;", "Done, it uses email.", fault],
  ])("%s", (_, draft, answer, expected) => {
    expect(readExpression(answer, draft, "d", "e = email")).toEqual(expected);
  });
});

describe("reading a new file", () => {
  it.each([
    ["keeps comments", "```sql\n-- up\nadd nick;\n```", { code: "-- up\nadd nick;\n" }],
    ["refuses one without the field", "add city;", { fault: "The code must name nick." }],
  ])("%s", (_, answer, expected) => {
    expect(readNewFile(answer, ["nick"])).toEqual(expected);
  });
});
