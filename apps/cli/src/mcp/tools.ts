import { redact } from "@baton-orchestrator/repos";
import type { CallToolResult, McpServer, ServerContext } from "@modelcontextprotocol/server";
import { z } from "zod";
import type { Call } from "../child/call-cli.ts";
import type { Cli } from "./cli.ts";
import { flagsOf, resumeInput, run, startInput } from "./inputs.ts";
import { asText, reportResult, reportSchema, resultSchema } from "./report-result.ts";

const reads = { readOnlyHint: true, openWorldHint: false };
// A run only adds branches of its own, but it fetches, and runs the workspace's commands.
const writes = { readOnlyHint: false, destructiveHint: false, idempotentHint: false, openWorldHint: true };

const diffsSchema = z.array(z.object({ repo: z.string(), branch: z.string(), diff: z.string() }));
const runsSchema = z.array(z.looseObject({ run: z.string(), status: z.string(), request: z.string() }));
const auditSchema = z.looseObject({
  gaps: z.array(z.looseObject({ entity: z.string(), field: z.string(), stage: z.string() })),
});

const plainResult = (value: Record<string, unknown>): CallToolResult => ({
  content: [asText(JSON.stringify(value))],
  structuredContent: value,
});

/** There is no tool to approve a loss of data, or to discard a run: those are a person's to do. */
export function addTools(server: McpServer, cli: Cli): void {
  const advance = async (call: Call, context: ServerContext): Promise<CallToolResult> => {
    const report = await cli(call, reportSchema, context);
    return { ...reportResult(report), isError: ["failed", "interrupted"].includes(report.status) };
  };

  server.registerTool(
    "plan",
    {
      title: "Plan a pipeline change",
      description:
        "Lists the files and lines that a change to the data pipeline would touch, and any open questions. It changes no repository, runs no check and calls no model. The plan is saved as a run, which resume carries out.",
      inputSchema: startInput,
      outputSchema: resultSchema,
      // It writes only Baton's own record. A gate may ask a server.
      annotations: { ...reads, openWorldHint: true },
    },
    (input, context) =>
      advance({ command: "plan", flags: flagsOf(input), operands: [input.request] }, context),
  );

  server.registerTool(
    "run",
    {
      title: "Make a pipeline change",
      description:
        "Carries a change through every stage of the data pipeline, on one new branch in each repository, then runs the checks and the proof. It can add, rename, retype, mask, backfill or remove a field, add an entity, event, metric or monitor, and assess a change's impact. The user's checkouts stay as they are, and nothing is pushed. The status needs-input is a pause for answers, for edits by you, or for the user's approval: do what \"next\" says. It may take minutes. After a timeout, find the run with runs and resume it; do not start another.",
      inputSchema: startInput,
      outputSchema: resultSchema,
      annotations: writes,
    },
    (input, context) =>
      advance({ command: "run", flags: flagsOf(input), operands: [input.request] }, context),
  );

  server.registerTool(
    "resume",
    {
      title: "Go on with a run",
      description:
        "Goes on with a run: after you have edited its worktrees, with answers or dismissals, to carry out a plan, or after a failure, a cleared gate or an interruption. Your edits are checked; if they are refused or fail, the run comes back to you with the reason. It never approves a loss of data.",
      inputSchema: resumeInput,
      outputSchema: resultSchema,
      annotations: writes,
    },
    (input, context) => advance({ command: "resume", flags: flagsOf(input), operands: [input.run] }, context),
  );

  server.registerTool(
    "show",
    {
      title: "Show a run",
      description: "Gives a run's report as it stands, with the brief if the run is handed to you.",
      inputSchema: z.strictObject({ run }),
      outputSchema: resultSchema,
      annotations: reads,
    },
    async (input, context) =>
      reportResult(await cli({ command: "show", operands: [input.run] }, reportSchema, context)),
  );

  server.registerTool(
    "diff",
    {
      title: "Read a run's diff",
      description:
        "Gives the unified diff of the work that a run has accepted, for each repository. Edits in a worktree count only after resume.",
      inputSchema: z.strictObject({ run }),
      outputSchema: z.object({ diffs: diffsSchema }),
      annotations: reads,
    },
    async (input, context) => {
      const found = await cli({ command: "diff", operands: [input.run] }, diffsSchema, context);
      const diffs = found.map((each) => ({ ...each, diff: redact(each.diff, { keepWords: true }) }));
      const text = diffs.map(({ diff }) => diff).join("") || "The run has changed nothing.";
      return { content: [asText(text)], structuredContent: { diffs } };
    },
  );

  server.registerTool(
    "runs",
    {
      title: "List the runs",
      description:
        "Lists the workspace's runs, newest first. Use it to find a run whose call was cancelled or timed out.",
      inputSchema: z.strictObject({}),
      outputSchema: z.object({ runs: runsSchema }),
      annotations: reads,
    },
    async (_input, context) => plainResult({ runs: await cli({ command: "runs" }, runsSchema, context) }),
  );

  server.registerTool(
    "audit",
    {
      title: "Audit the pipeline",
      description:
        "Finds the fields that stop partway through the pipeline's stages, or change type on the way. It also shows each entity's fields in each stage. It reads the base commits, and changes nothing.",
      inputSchema: z.strictObject({
        entities: z.array(z.string().min(1)).default([]).describe("The entities or tables; by default all"),
      }),
      outputSchema: auditSchema,
      annotations: reads,
    },
    async ({ entities }, context) =>
      plainResult(await cli({ command: "audit", operands: entities }, auditSchema, context)),
  );
}
