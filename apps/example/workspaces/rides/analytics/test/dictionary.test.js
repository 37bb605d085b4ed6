import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runModels } from "../src/models.js";
import { databaseWith } from "./support.js";

test("every documented column exists", () => {
  const db = databaseWith({});
  runModels(db);
  const text = readFileSync(new URL("../docs/tables.md", import.meta.url), "utf8");
  for (const section of text.split("\n## ").slice(1)) {
    const [table] = section.split(/\s/);
    for (const [, column] of section.matchAll(/^\| `?([a-z]\w*)`? \|/gm)) {
      assert.doesNotThrow(() => db.prepare(`SELECT ${column} FROM ${table}`), `${table}.${column}`);
    }
  }
});
