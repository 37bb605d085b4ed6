import { join } from "node:path";
import { test } from "vitest";
import { answering, runBaton } from "../model/workspace.ts";
import { commit } from "../support/git.ts";
import { baton } from "../support/workspace.ts";

test("a redo asks a model again only for the migration whose number is taken, and counts every call", async (context) => {
  const { root, report, url, calls } = await runBaton(context, {
    provider: "ollama",
    script: answering([
      [/"city"/, '"nickname": {"type":"string"},'],
      [/migration/, "ALTER TABLE users ADD COLUMN nickname text;"],
      [/row\.city/, "nickname: row.nickname ?? null"],
    ]),
  });
  const earlier = calls.length;
  commit(join(root, "app"), { "migrations/002_index.sql": "CREATE INDEX by_city ON users (city);\n" });

  const { stdout } = await baton(root, ["publish", report.run, "--json"], { OLLAMA_BASE_URL: url });
  context.expect(JSON.parse(stdout)).toMatchObject({
    verified: true,
    usage: { modelCalls: report.usage.modelCalls + 1 },
    changes: [{ files: report.changes[0]?.files.map((file) => file.replace("002_", "003_")) }],
  });
  const prompts = calls.slice(earlier).filter(({ body }) => !body.tools);
  context.expect(prompts).toMatchObject([{ prompt: context.expect.stringContaining("migration") }]);
});
