import { outline } from "@baton-orchestrator/precedent";
import { expect, it } from "vitest";
import { formulaFor } from "../../src/engines/model/formula.ts";

const fields = new Map(["id", "city", "fare_cents"].map((key) => [key, { key, type: "string" }]));

function formulaIn(file, text, rule) {
  const { start, end } = outline(file, text).findLast(({ units }) => units.length === 3).units[0];
  const task = {
    request: `Add label (string) to rides, ${rule}`,
    files: { read: () => text, search: (pattern) => (new RegExp(pattern).test(text) ? [file] : []) },
    samples: [],
    entityOf: () => ({ fields }),
  };
  const site = { file, line: 1, twin: { model: text.slice(start, end) } };
  return formulaFor(task, site, { entity: "rides", field: "label", type: "string" });
}

const record = "const r = { id: e.id, city: e.city ?? undefined, fareCents: e.fare * 100 };";
const statements = "void F() {\n  r.id = A();\n  r.city = B();\n  r.fare_cents = C();\n}\n";

it.each([
  ["a/r.ts", record, "from city", 'city + "city"', 'e.city == null ? undefined : e.city + "city"'],
  [
    "a/r.js",
    record,
    "half of fare_cents",
    "fareCents / 2",
    "(e.fare * 100) == null ? null : (e.fare * 100) / 2",
  ],
  ["a/r.js", record, "city, or 'x' when it is missing", 'city ?? "x"', 'e.city ?? "x"'],
  [
    "a/r.py",
    'r = {"id": e["id"], "city": e.get("city"), "fare_cents": 1}\n',
    "from city",
    "city.upper()",
    'None if e.get("city") is None else e.get("city").upper()',
  ],
  ["a/r.js", record, "city, by default x", `\`city-$\{city}\``, `\`city-$\{e.city}\``],
  [
    "a/r.sql",
    "select id, city, fare_cents from r",
    "from city",
    "concat(city, 'a')",
    "case when city is null then null else concat(city, 'a') end",
  ],
  ["a/r.cpp", statements, "from city", "city.substr(1)", "r.city.substr(1)"],
  [
    "a/r.cpp",
    statements,
    "the fare",
    'fare_cents ? "paid" : std::nullopt',
    'r.fare_cents ? "paid" : std::optional<std::string>()',
  ],
  [
    "a/r.js",
    `// {"zipCode": "0301"}\n${record}`,
    "the start of zipCode",
    "zipCode[0]",
    "e.zipCode == null ? null : e.zipCode[0]",
  ],
  [
    "a/r.cpp",
    `std::optional<std::string> city;\n${statements}`,
    "from city",
    "city.substr(1)",
    "r.city ? std::optional<std::string>(r.city.value().substr(1)) : std::nullopt",
  ],
  [
    "a/r.sql",
    "select id, r.town as city, fare_cents from r",
    "from city",
    "case when city = 'a' then 'b' else 'c' end",
    "case when r.town is null then null when r.town = 'a' then 'b' else 'c' end",
  ],
])("binds an expression to how %s reads its inputs", (file, text, rule, expression, code) => {
  expect(formulaIn(file, text, rule)?.bind(expression)).toBe(code);
});

it("has no formula for a rule that names no field", () => {
  expect(formulaIn("a/r.js", record, "the weather")).toBeUndefined();
});

it("leaves to the guard what a rule says of an unknown input", () => {
  const { question } = formulaIn("a/r.js", record, "city in capitals, or null if the city is unknown");
  expect(question.text).toMatch(/: city in capitals$/);
});

it.each([
  ["fare_cents / riders", expect.stringMatching(/^There is no riders/)],
  ['fare_cents / Math.max(1, city.length) + "/ km"', undefined],
])("finds the name in %s that was not given", (expression, fault) => {
  expect(formulaIn("a/r.js", record, "fare_cents by city").faultIn(expression)).toEqual(fault);
});
