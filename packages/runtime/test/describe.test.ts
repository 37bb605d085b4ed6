import type { Change, Job } from "@baton-orchestrator/core";
import { readMarker } from "@baton-orchestrator/forges";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import type { Account } from "../src/publish/account.ts";
import { describe, renewed } from "../src/publish/describe.ts";
import { titleText } from "../src/publish/markdown.ts";
import { blankReport } from "../src/runs/run-folder.ts";

const change: Change = {
  repo: "app",
  branch: "baton/x",
  base: "",
  head: "",
  files: ["test/a.test.js", "test/b.test.js", "src/a.js"],
};

/** An account in which everything that a user can word is `text`. */
function accountOf(text: string, checks = 1): Account {
  const work = [
    {
      entry: 0,
      subagent: "testing",
      engine: "precedent" as const,
      result: {},
      notes: [text],
      files: { "app/test/a.test.js": "x", "app/test/b.test.js": null },
    },
  ];
  return {
    report: {
      ...blankReport("r1", text),
      verified: true,
      changes: [change],
      losses: [text],
      notes: ["Row 7 has ann@shop.io."],
      checks: Array(checks).fill({ stage: text, command: text, outcome: "passed", durationMs: 1 }),
      gates: [
        { name: "freeze", state: "blocked", reason: text, overrides: [{ reason: text, by: text, at: "" }] },
      ],
    },
    job: { items: [{ entity: text }], work } as unknown as Job,
    order: {
      steps: [["database"], ["app", "models"]],
      reason: "Storage goes first.",
      cautions: [],
      checked: true,
      failing: [],
    },
    merged: [],
    links: new Map([["database", "https://forge.test/pulls/1"]]),
    reviewers: { app: [{ name: "@ann", why: text }] },
    stageMap: { placeOf: () => undefined },
    isOnBase: () => true,
    withValues: false,
  };
}

const withoutCode = (body: string) => body.replaceAll(/(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)/g, "");

test("lists the test edits, what must merge together and the way back, and no note that may hold a row", () => {
  const body = describe(accountOf("Add tip"), change);
  expect(body).toContain("`test/a.test.js`: edited by the `testing` subagent\n- `test/b.test.js`: deleted");
  expect(body).toContain(
    "1. [`database`](https://forge.test/pulls/1)\n2. `app` (this one) and `models`, **which must merge together**",
  );
  expect(body).toContain("Revert `app` with `models`, then `database`.");
  expect(body).not.toContain("ann@shop.io");
  expect(describe({ ...accountOf("Add tip"), withValues: true }, change)).toContain("ann@shop.io");
});

test("fits a forge's limit, with the verdict, the merge order and what a person wrote", () => {
  const account = accountOf("@everyone é ".repeat(100), 50);
  const long = describe(account, change);
  expect(long.length).toBeGreaterThan(80_000);
  const body = renewed(`Above\n${long}\nBelow`, 65_536, (mostBytes) => describe(account, change, mostBytes));
  expect(Buffer.byteLength(body)).toBeLessThanOrEqual(65_536);
  expect(body).toMatch(
    /^Above\n.*\*\*Verified\.\*\*.*must merge together.*Storage goes first.*Cut to fit.*\nBelow$/s,
  );
  expect(withoutCode(body)).not.toContain("@");
});

test("keeps a body that a person has rewritten, under its own", () => {
  const describeIn = () => describe(accountOf("Add tip"), change);
  const body = renewed("All mine", 65_536, describeIn);
  expect(body).toBe(`${describeIn()}\n\nAll mine`);
  expect(renewed(body, 65_536, describeIn)).toBe(body);
});

test("hides a token", () => {
  vi.stubEnv("GITEA_TOKEN", "0123456789abcdef");
  expect(describe(accountOf("curl https://bot:pw@ci.test -H 0123456789abcdef"), change)).not.toMatch(
    /bot:pw|0123456789abcdef/,
  );
});

test("a user's text mentions nobody, closes nothing, runs no quick action and is no markup", () => {
  const piece = fc.constantFrom(
    ...[
      "@all",
      "Closes #1",
      "fixes: acme/app#2",
      "\n/merge\n",
      "\r/close",
      "\u2028",
      "<img src=x>",
      "|",
      "`",
      "``",
      "\\",
      " ",
      "-->",
    ],
    ...["\n<!-- /baton -->\n", '\n<!-- baton: {"run":"r2","entities":[]} -->\n'],
  );
  const property = fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
    const text = pieces.join("");
    const describeIn = () => describe(accountOf(text), change);
    const body = describeIn();
    expect(withoutCode(body)).not.toMatch(/@|#\d|<img/);
    expect(body).not.toMatch(/^\s*\/|\b(closes|fixes):? \S*#\d/im);
    for (const row of body.split("\n").filter((line) => line.startsWith("|")))
      expect(row.match(/(?<!\\)\|/g)).toHaveLength(4);
    expect(readMarker(body)).toEqual({ run: "r1", entities: [text] });
    expect(renewed(`${body}\nMine`, 65_536, describeIn)).toBe(`${body}\nMine`);
    expect(titleText(text)).not.toMatch(/@\w|#\d|[\r\n]/);
  });
  fc.assert(property, { seed: 7, numRuns: 60 });
});
