import { describe, it } from "vitest";
import { answering, files, logicRequest, runBaton } from "./workspace.ts";

describe.concurrent("a model without tools", () => {
  it("is asked for each site, is never shown the finished line, and has its own words put in place", async (test) => {
    const { report, calls, read } = await runBaton(test, {
      provider: "ollama",
      files: { "knowledge/population/ours.md": "# Ours\n\nHouse rule one.\nHouse rule two." },
      script: answering([
        [/"city"/, 'Here is the code:\n```json\n"nickname": {"type":"string"},\n```\nIt adds the field.'],
        [/migration/, "ALTER TABLE users ADD COLUMN nickname text;"],
        [/row\.city/, "nickname: row.nickname ?? null"],
      ]),
    });

    test.expect(report).toMatchObject({ status: "done", verified: true, usage: { modelCalls: 3 } });
    test.expect(read("schemas/user.schema.json")).toContain('" },\n    "nickname": {"type":"string"}\n  }');
    test
      .expect(read("migrations/002_add_nickname_to_users.sql"))
      .toBe("ALTER TABLE users ADD COLUMN nickname text;\n");
    test
      .expect(read("src/user.mjs"))
      .toBe(files["app/src/user.mjs"].replace("  };", "    nickname: row.nickname ?? null,\n  };"));
    const prompts = calls.filter(({ body }) => !body.tools).map(({ prompt }) => prompt);
    test.expect(calls).toHaveLength(prompts.length + 1);
    test.expect(prompts.join()).not.toMatch(/"nickname":|add column nickname|row\.nickname/i);
    test
      .expect(prompts.map((prompt) => prompt.includes("House rule one.\nHouse rule two.")))
      .toEqual([false, false, true]);
  });

  it("writes only the expression for new logic, and is asked again after an answer of no use", async (test) => {
    const { report, read } = await runBaton(test, {
      provider: "ollama",
      request: logicRequest,
      flags: ["--example", "id=1 -> shop.io", "--example", "id=2 -> mail.org"],
      script: answering([
        [/^There is no path/, 'email.split("@")[1];'],
        [/^The answer must be one expression/, 'path === "" ? null : email.split("@")[1]'],
        [/./, "I have made the change."],
      ]),
    });

    test.expect(report).toMatchObject({ status: "done", values: "confirmed", usage: { modelCalls: 3 } });
    test
      .expect(read("src/user.mjs"))
      .toContain('    domain: row.email == null ? null : row.email.split("@")[1],\n  };');
  });

  it("is asked again after an example fails, and its old answer is not tried twice", async (test) => {
    const answers = ['email.split("@")[0]', "email.slice(1)", 'email.split("@")[0]', 'email.split("@")[1]'];
    const { report, phase, calls } = await runBaton(test, {
      provider: "ollama",
      request: logicRequest,
      flags: ["--example", "id=1 -> shop.io", "--example", "id=2 -> mail.org"],
      parameters: 2e9,
      script: () => ({ text: answers.shift() }),
    });

    test.expect(report).toMatchObject({ status: "done", values: "confirmed" });
    test.expect(phase("population")).toMatchObject({ attempts: 4, usage: { modelCalls: 4 } });
    test.expect(calls.at(-1)?.texts.at(-1)).toMatch(/That was tried.*The last try failed: .*shop\.io/s);
  });
});
