import { isDeepStrictEqual } from "node:util";
import { createRoute } from "@hono/zod-openapi";
import type { z } from "zod";
import { refusal } from "../refusal.ts";
import { approveBody, publishBody, resumeBody, runParameter, startBody } from "../schemas/asked.ts";
import { begunSchema, discardedSchema, reportSchema } from "../schemas/run.ts";
import { type Api, giving, refused, type Services, taking } from "./describe.ts";

const underWay = { 202: giving("The run is under way. Watch its progress.", begunSchema), ...refused };

const flagsOf = ({ answers, examples, dismissals, overrides }: z.infer<typeof resumeBody>) => ({
  set: answers,
  example: examples,
  dismiss: dismissals,
  override: overrides,
});

export function addChangingRoutes(api: Api, { runs, jobs }: Services): void {
  const start = createRoute({
    method: "post",
    path: "/api/runs",
    summary: "Start a run or a plan",
    request: { body: taking(startBody) },
    responses: underWay,
  });
  api.openapi(start, async (context) => {
    const { request, mode, ...options } = context.req.valid("json");
    const call = { command: mode, flags: flagsOf(options), operands: [request] };
    return context.json(await jobs.begin(call, context.var.user), 202);
  });

  const resume = createRoute({
    method: "post",
    path: "/api/runs/{run}/resume",
    summary: "Answer a run's questions, or go on with it",
    request: { params: runParameter, body: taking(resumeBody) },
    responses: underWay,
  });
  api.openapi(resume, async (context) => {
    const { run } = await runs.report(context.req.valid("param").run);
    const call = { command: "resume", flags: flagsOf(context.req.valid("json")), operands: [run] };
    return context.json(await jobs.begin(call, context.var.user, run), 202);
  });

  const approve = createRoute({
    method: "post",
    path: "/api/runs/{run}/approve",
    summary: "Allow a run's losses of data, and go on",
    request: { params: runParameter, body: taking(approveBody) },
    responses: underWay,
  });
  api.openapi(approve, async (context) => {
    const { run, losses } = await runs.report(context.req.valid("param").run);
    // Someone else may have changed the run's answers since the page was drawn.
    if (!isDeepStrictEqual(losses, context.req.valid("json").losses))
      throw refusal(409, "These are not the losses that the run lists now.", "Read them again.");
    return context.json(
      await jobs.begin({ command: "approve", operands: [run] }, context.var.user, run),
      202,
    );
  });

  const stop = createRoute({
    method: "post",
    path: "/api/runs/{run}/stop",
    summary: "Interrupt a run that this console is working on",
    request: { params: runParameter },
    responses: { 202: giving("It is stopping, and can be resumed.", begunSchema), ...refused },
  });
  api.openapi(stop, async (context) => {
    const { run } = await runs.report(context.req.valid("param").run);
    jobs.stop(run);
    return context.json({ run }, 202);
  });

  const publish = createRoute({
    method: "post",
    path: "/api/runs/{run}/publish",
    summary: "Push a run's branches, and open its pull requests",
    request: { params: runParameter, body: taking(publishBody) },
    responses: { 200: giving("What `baton publish --json` prints", reportSchema.loose()), ...refused },
  });
  api.openapi(publish, async (context) => {
    const { run } = await runs.report(context.req.valid("param").run);
    const { draft, overrides } = context.req.valid("json");
    const call = { command: "publish", flags: { draft, override: overrides }, operands: [run] };
    return context.json(await jobs.finish(call, reportSchema.loose(), context.var.user, run), 200);
  });

  const discard = createRoute({
    method: "delete",
    path: "/api/runs/{run}",
    summary: "Delete a run, with its branches and worktrees",
    request: { params: runParameter },
    responses: { 200: giving("What was deleted", discardedSchema), ...refused },
  });
  api.openapi(discard, async (context) => {
    const { run } = await runs.report(context.req.valid("param").run);
    const call = { command: "discard", operands: [run] };
    return context.json(await jobs.finish(call, discardedSchema, context.var.user, run), 200);
  });
}
