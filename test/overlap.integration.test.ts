import { resolve } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { writeMarker } from "../packages/forges/src/index.ts";
import { startRun } from "../packages/runtime/src/runs/start.ts";
import { commit } from "./support/git.ts";
import { startGitea } from "./support/gitea.ts";
import { config, request } from "./support/tiny-pipeline.ts";
import { Workspace } from "./support/workspace.ts";

const shipped = {
  subagents: resolve("dist/subagents"),
  knowledge: resolve("knowledge"),
  workflows: resolve("workflows"),
};

test("open pull requests on the entity block, and a forge that cannot be asked is unknown", async () => {
  const gitea = await startGitea();
  onTestFinished(() => gitea.stop());
  const workspace = Workspace.tiny({ "baton.yaml": `${config}forge: gitea\ngates: { overlap: true }\n` });
  await gitea.addRepository("warehouse", workspace.path("warehouse"));

  const markerOf = (entity: string) => writeMarker({ run: "r0000001", entities: [entity] });
  const pulls = [
    ["Tidy", "", "models/fct_orders.sql"],
    ["Tidy", "", "README.md"],
    ["Add tip", markerOf("refunds"), "models/fct_orders.sql"],
    ["Add tip", markerOf("Order"), "README.md"],
  ];
  for (const [index, [title, body, file]] of pulls.entries()) {
    const head = `work-${index}`;
    workspace.git("warehouse", "switch", "--quiet", "--create", head, "main");
    commit(workspace.path("warehouse"), { [file]: `-- ${head}\n` });
    workspace.git("warehouse", "push", "--quiet", gitea.urlFor("warehouse"), head);
    // Gitea takes in a push after it has answered.
    await vi.waitFor(
      () => gitea.api("POST", "repos/acme/warehouse/pulls", { title, body, head, base: "main" }),
      30_000,
    );
  }

  const host = { root: workspace.root, shipped, onEvent: () => {} };
  const ask = async () =>
    (await startRun(host, request, "plan", { answers: {}, examples: [], dismissed: {}, sites: [] })).gates[0];
  vi.stubEnv("GITEA_TOKEN", gitea.token);
  const { state, details } = await ask();
  expect(state).toBe("blocked");
  expect(details.map(({ text }) => text).sort()).toEqual([
    "The pull request warehouse#1 changes warehouse/models/fct_orders.sql: Tidy",
    "The pull request warehouse#4 changes orders: Add tip",
  ]);

  vi.stubEnv("GITEA_TOKEN", "not-the-token");
  expect(await ask()).toMatchObject({ state: "unknown", reason: expect.stringContaining("GITEA_TOKEN") });
});
