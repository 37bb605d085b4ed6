import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "vitest";
import { tokensPerCall } from "./scripted-server.ts";
import { apiKey, callingTools, files, goodCalls, runBaton } from "./workspace.ts";

const longNote = { "knowledge/schema/long.md": "Every field is declared once. ".repeat(2000) };

describe.concurrent.each(["openai", "anthropic", "ollama"] as const)("the %s provider", (provider) => {
  it("writes every edit, and has its calls and tokens counted", async (test) => {
    const script = callingTools({
      population: [["read_file", { file: "app/src/user.mjs" }], ...goodCalls.population],
    });
    const { report, calls, read, changed } = await runBaton(test, { provider, script });

    test.expect(report).toMatchObject({ status: "done", verified: true });
    test.expect(changed).toEqual(["migrations/002_nickname.sql", "schemas/user.schema.json", "src/user.mjs"]);
    test.expect(read("migrations/002_nickname.sql")).toBe("ALTER TABLE users ADD COLUMN nickname text;\n");
    test.expect(read("schemas/user.schema.json")).toContain('"nickname": {"type":"string"}\n  }');
    test.expect(read("src/user.mjs")).toContain("row.city,\n    nickname: row.nickname ?? null,\n  };");
    test.expect(calls.at(-1)?.texts.slice(-2)).toEqual([files["app/src/user.mjs"], "Done."]);
    test.expect(report.usage).toEqual({
      modelCalls: 6,
      inputTokens: 6 * tokensPerCall.input,
      outputTokens: 6 * tokensPerCall.output,
    });
  });

  it("applies nothing of a reply that was cut off, and gives up after three", async (test) => {
    const script = () => ({ calls: goodCalls.schema, cutOff: true });
    const { report, calls, changed, exitCode } = await runBaton(test, { provider, script });

    test.expect([exitCode, changed, calls.length]).toEqual([1, [], 3]);
    test.expect(report.error?.message).toContain("The model's reply was cut off, so none of it was applied.");
  });

  it("says where it looked for a server that is down", async (test) => {
    const { report, url } = await runBaton(test, { provider, script: () => ({}), serverIsDown: true });

    test.expect(report).toMatchObject({ status: "failed", changes: [], usage: { modelCalls: 0 } });
    test
      .expect(report.error?.message)
      .toContain(
        `Cannot reach ${provider}:scripted at ${url}. Start the server, or set ${provider.toUpperCase()}_BASE_URL to where it is.`,
      );
  });
});

describe.concurrent("a long prompt", () => {
  it("gets a window from Ollama that holds it", async (test) => {
    const script = callingTools();
    const flags = ["--engine", "model", "--no-checks"];
    const { calls } = await runBaton(test, { provider: "ollama", script, flags, files: longNote });

    test.expect(calls[0]?.prompt.length).toBeGreaterThan(60_000);
    for (const { body, prompt } of calls)
      test.expect(body.options?.num_ctx).toBeGreaterThan(prompt.length / 3);
    test.expect(calls[0]?.body.options).toMatchObject({ repeat_penalty: 1 });
  });

  it("fails when the server read only a part of it", async (test) => {
    const script = () => ({ calls: goodCalls.schema, inputTokens: 4096 });
    const { report, changed } = await runBaton(test, { script, files: longNote });

    test.expect(changed).toEqual([]);
    test.expect(report.error?.message).toContain("The model read only 4096 tokens of a longer prompt");
  });
});

describe.concurrent("an API key", () => {
  it.for(["openai", "anthropic"] as const)(
    "goes to %s in a header and nowhere else",
    async (provider, test) => {
      const { root, report, calls, output } = await runBaton(test, {
        provider,
        files: {
          "knowledge/schema/access.md": `The registry takes ${apiKey}, at https://ci:hunter22@git.example.com.`,
          "app/notes.txt": `key: ${apiKey}\n`,
        },
        script: ({ opens, key }) =>
          opens
            ? { calls: [["read_file", { file: "app/notes.txt" }]] }
            : { error: [401, `Incorrect API key provided: ${key}`] },
      });

      test.expect(new Set(calls.map(({ key }) => key))).toEqual(new Set([apiKey]));
      test.expect(calls[1]?.prompt).toContain("The registry takes ***, at https://***@git.example.com.");
      test.expect(calls[1]?.texts.at(-1)).toBe("key: ***\n");
      test.expect(report.error?.message).toContain("Incorrect API key provided: ***");
      test.expect(report.error?.message).toContain(`Check ${provider.toUpperCase()}_API_KEY.`);
      const state = readdirSync(join(root, ".baton"), { recursive: true, encoding: "utf8" })
        .map((path) => join(root, ".baton", path))
        .filter((path) => statSync(path).isFile() && !path.endsWith("notes.txt"))
        .map((path) => readFileSync(path, "latin1"));
      test.expect(state).not.toEqual([]);
      test
        .expect([output, JSON.stringify(calls.map(({ body }) => body)), ...state].join())
        .not.toContain(apiKey);
    },
  );
});
