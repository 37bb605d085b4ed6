import { expect, it } from "vitest";
import { z } from "zod";
import { readYaml } from "../src/host/read-yaml.ts";

const schema = z.strictObject({ repo: z.strictObject({ path: z.string() }) });

it.each([
  ["CRLF", "repo:\r\n  path: a b\r\n"],
  ["lone carriage returns", "repo:\r  path: a b\r"],
  ["no-break spaces", "repo:\n\u00A0\u00A0path:\u00A0a b\n"],
])("reads a file with %s as a clean one", (_, text) => {
  expect(readYaml("a.yaml", text, schema).value).toEqual({ repo: { path: "a b" } });
});

it.each([
  ["repo:\n  paht: a\n", 'a.yaml:2: unknown key "paht". Did you mean "path"?'],
  ["repo:\n  path: [a]\n", "a.yaml:2: path: expected string, received array."],
  ["", 'a.yaml:1: "repo" is missing.'],
  [`# ${"x".repeat(2 ** 20)}`, "larger than 1 MB"],
])("names the line and the cause, case %#", (text, message) => {
  expect(() => readYaml("a.yaml", text, schema)).toThrow(message);
});
