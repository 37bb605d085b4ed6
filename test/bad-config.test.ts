import { expect, test } from "vitest";
import { config, request } from "./support/tiny-pipeline.ts";
import { Workspace } from "./support/workspace.ts";

const asOnWindows = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
const template = `name: mine
triggers:
  - "note {field} in {entity}"
phases:
  - { name: Schema, subagents: [schema] }
`;

test.each([
  ["baton.yaml", config.replace("role: storage", "role: storge"), /^baton.yaml:9: .*"storage"\?/],
  ["baton.yaml", asOnWindows(config.replace("repo: warehouse", "repo: wh")), /^baton.yaml:9: "wh" is not/],
  ["baton.yaml", config.replace("stages", "stagse"), /^baton.yaml:5: unknown key "stagse"/],
  ["baton.yaml", config.replace("path: app", "path: gone"), /^baton.yaml:3: .*does not exist/],
  ["baton.yaml", config.replace("path: app", "path: app/src"), /^baton.yaml:3: .*inside the repository/],
  ["baton.yaml", config.replace("  app:", "\tapp:"), /^baton.yaml:3: Tabs/],
  ["baton.yaml", "", /^baton.yaml:1: "version" is missing/],
  ["baton.yaml", `${config}subagents: [./gone]\n`, /plugin .\/gone does not exist/],
  ["workflows/mine.yaml", asOnWindows(template.replace("[schema]", "[shema]")), /mine.yaml:5: .*"schema"\?/],
  ["workflows/mine.yaml", template.replace("{field}", "{feild}"), /mine.yaml:3: {feild} is no input/],
  ["knowledge/sql/mine.md", "---\nwhen: 3\n---\nText", /mine.md:2: when/],
])("a bad %s gets its line and cause (%#)", async (file, text, message) => {
  expect(await Workspace.tiny({ [file]: text }).baton("run", request)).toMatchObject({
    exitCode: 2,
    status: "failed",
    error: { message: expect.stringMatching(message) },
  });
});

test("reads a config and a template that were written on Windows", async () => {
  const workspace = Workspace.tiny({
    "baton.yaml": asOnWindows(config),
    "workflows/mine.yaml": asOnWindows(template),
  });
  expect(await workspace.baton("plan", "Note coupon in orders", "--set", "type=string")).toMatchObject({
    status: "planned",
    workflow: "mine",
  });
});
