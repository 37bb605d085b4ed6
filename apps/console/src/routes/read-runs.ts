import type { RunReport, RunSummary } from "@baton-orchestrator/runtime";
import { StageMap } from "@baton-orchestrator/sdk/host";
import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { listQuery, runParameter } from "../schemas/asked.ts";
import {
  diffsSchema,
  documentsSchema,
  givenSchema,
  progressSchema,
  pullRequestsSchema,
  reportSchema,
  summarySchema,
} from "../schemas/run.ts";
import { type Api, giving, refused, type Services } from "./describe.ts";

const part = <Schema extends z.ZodType>(path: string, summary: string, schema: Schema) =>
  createRoute({
    method: "get",
    path: `/api/runs/{run}${path}`,
    summary,
    request: { params: runParameter },
    responses: { 200: giving(summary, schema), ...refused },
  });

export function addReadingRoutes(api: Api, { runs, jobs }: Services): void {
  const listing = createRoute({
    method: "get",
    path: "/api/runs",
    summary: "The runs, newest first",
    request: { query: listQuery },
    responses: {
      200: {
        ...giving("With no parameter, what `baton runs --json` prints", z.array(summarySchema)),
        headers: z.object({ "X-Total-Count": z.string().describe("How many runs match, on all pages") }),
      },
      ...refused,
    },
  });
  api.openapi(listing, async (context) => {
    const { offset, limit = Number.POSITIVE_INFINITY, ...filter } = context.req.valid("query");
    const found = (await runs.list()).filter(matching(filter));
    return context.json(found.slice(offset, offset + limit), 200, { "X-Total-Count": String(found.length) });
  });

  api.openapi(part("", "A run's report", reportSchema), async (context) =>
    context.json(await runs.report(context.req.valid("param").run), 200),
  );

  api.openapi(part("/progress", "All that is needed to watch a run", progressSchema), async (context) => {
    const report = await runs.report(context.req.valid("param").run);
    const [events, stages] = await Promise.all([runs.events(report.run), runs.stages(report.run)]);
    const progress = {
      report,
      events,
      stages: stages.map(({ name, repo, roles }) => ({ name, repo, roles })),
      stageOf: stagesOfChanges(report, new StageMap(stages)),
      working: jobs.commandOn(report.run),
    };
    return context.json(progress, 200);
  });

  const parts = [
    ["/diff", "A run's diff in each repository", diffsSchema, runs.diffs],
    ["/given", "What each attempt of each subagent was given", givenSchema, runs.given],
    ["/documents", "A run's brief, plans and assessments", documentsSchema, runs.documents],
    [
      "/pull-requests",
      "How a run's pull requests stand on their forges",
      pullRequestsSchema,
      runs.pullRequests,
    ],
  ] as const;
  for (const [path, summary, schema, read] of parts) {
    api.openapi(part(path, summary, schema), async (context) => {
      const { run } = await runs.report(context.req.valid("param").run);
      return context.json(await read(run), 200);
    });
  }
}

function matching({ status, search = "" }: Pick<z.infer<typeof listQuery>, "status" | "search">) {
  const statuses = status ? status.split(",") : undefined;
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  return (run: RunSummary) =>
    (statuses?.includes(run.status) ?? true) &&
    words.every((word) =>
      [run.run, run.request, run.workflow, run.askedBy].some((text) => text?.toLowerCase().includes(word)),
    );
}

function stagesOfChanges({ changes }: RunReport, stages: StageMap): Record<string, string> {
  const changed = changes.flatMap(({ repo, files }) => files.map((path) => `${repo}/${path}`));
  return Object.fromEntries(changed.map((file) => [file, stages.placeOf(file)?.stage ?? ""]));
}
