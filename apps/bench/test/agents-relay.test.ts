import { execaNode } from "execa";
import { afterEach, expect, test, vi } from "vitest";
import { freePort } from "../../cli/src/local-model/free-port.ts";
import { inCheckout } from "../src/agents/checkout.ts";
import { hidePaths } from "../src/agents/relay/render-request.ts";
import { serveRelay } from "../src/agents/relay/serve-relay.ts";
import type { Arm } from "../src/agents/results.ts";
import { runTrial } from "../src/agents/run-trial.ts";
import { ridesChange, taskNamed } from "./agents-support.ts";

const { edits, migration } = ridesChange("tip_cents", "event.tipCents");
const call = (name: string, input: object) => ({ name, arguments: input });

afterEach(() => vi.unstubAllEnvs());

/** Starts a relayed trial, and returns an answerer that reads every page of each request. */
async function start(arm: Arm) {
  for (const name of ["OPENAI_BASE_URL", "OPENAI_API_KEY"]) vi.stubEnv(name, undefined);
  const port = await freePort();
  const trial = { task: taskNamed("rides-tip"), arm, model: "openai:relay", trial: 1 };
  const result = serveRelay(port, () => runTrial(trial, inCheckout("")));
  const post = async (path: string, body: string) =>
    (await fetch(`http://127.0.0.1:${port}/${path}`, { method: "POST", body })).text();
  const readOn = async (page: string): Promise<string> => {
    expect(page.length).toBeLessThan(28_000);
    const [, more] = /Read on with: next (\d+)]$/.exec(page) ?? [];
    return more ? page + (await readOn(await post("next", more))) : page;
  };
  const command = async (name: string, input = "") =>
    (
      await execaNode(inCheckout("apps/bench/src/agents/relay/answerer.mjs"), [String(port), name], {
        input,
        nodeOptions: [],
        reject: false,
      })
    ).stdout;
  const answer = async (reply: object) => readOn(await post("answer", JSON.stringify(reply)));
  return { result, command, readOn, answer };
}

test("the single agent gets all the knowledge in pages, and its edits are judged", async () => {
  const { result, command, readOn, answer } = await start("single");
  const firstPage = await command("next");
  expect(await command("answer", '{"text": "Too soon."}')).toContain("Page 2 of request 1 is unread");
  const prompt = await readOn(firstPage);
  for (const part of ["# schema:rename", "ClickHouse", "probe:", '"name":"run_stages"', "We need tip_cents"])
    expect(prompt).toContain(part);
  expect(await answer({ tool: "x" })).toContain("Nothing was sent");

  const results = await answer({
    calls: [
      ...edits.map((edit) => call("edit_file", edit)),
      call("create_file", migration),
      call("read_file", { file: "collector/../../templates/rides/baton.yaml" }),
      call("run_stages", { stages: ["codegen"] }),
      call("run_pipeline", { table: "ride_facts", columns: ["ride_id", "tip_cents"] }),
    ],
  });
  expect(results).toMatch(/^Request 2 goes on from request 1/);
  expect(results).toContain("Error: give a file in contracts/");
  expect(results).toContain('{"ride_id":"r-503","tip_cents":"500"}');
  expect(results).not.toMatch(/r-901|ClickHouse/);
  expect(await answer({ text: "RESULT: success" })).toBe("The trial is over.");

  const { inputTokens, ...rest } = await result;
  expect(rest).toMatchObject({ outcome: "success", claimed: true, calls: 2 });
  // Both calls pay for the prompt, at three to five characters a token.
  expect(inputTokens).toBeGreaterThan((2 * prompt.length) / 5);
  expect(inputTokens).toBeLessThan((2 * prompt.length) / 3);
});

test("deepagents delegates with one domain's knowledge, and its false claim is a failure", async () => {
  const { result, command, readOn, answer } = await start("deepagents");
  expect(await readOn(await command("next"))).not.toContain("# schema:rename");
  const delegated = await answer({
    calls: [call("task", { subagent_type: "schema", description: "Look." })],
  });
  expect(delegated).toMatch(/^Request 2 starts a new conversation.*run_stages.*# schema:rename/s);
  expect(delegated).not.toContain("# storage:rename");
  const listed = await answer({ calls: [call("glob", { pattern: "**/*" })] });
  expect(listed).toContain("/collector/src/mappers/ride.js");
  expect(listed).not.toContain(".git/");
  expect(await answer({ text: "Seen." })).toMatch(/^Request 4 goes on from request 1.*Seen\./s);
  await answer({ text: "RESULT: success" });
  expect(await result).toMatchObject({ outcome: "failure", claimed: true, calls: 4 });
});

test("a model that calls no tool has not run a rival", async () => {
  const { result, command, readOn, answer } = await start("deepagents");
  await readOn(await command("next"));
  await answer({ text: "I would add a column." });
  expect(await result).toMatchObject({ outcome: "not-run" });
});

test("Baton's commits are what is judged", async () => {
  const trial = { task: taskNamed("rides-fare-per-km"), arm: "auto", model: undefined, trial: 1 } as const;
  expect(await runTrial(trial, inCheckout(""))).toMatchObject({
    outcome: "success",
    claimed: true,
    calls: 0,
  });
});

test("the answerer is shown no path of the machine", () => {
  const output = "at file:///var/tmp/baton-agents-x1/workspace/a/b.js:3 (/home/me/baton/node_modules/c.js)";
  expect(hidePaths(output, "/home/me/baton/")).toBe("at file:/workspace/a/b.js:3 (/baton/node_modules/c.js)");
});
