import { basename } from "node:path";
import { readConfig } from "@baton-orchestrator/repos";
import { createRoute } from "@hono/zod-openapi";
import type { z } from "zod";
import { previewBody } from "../schemas/asked.ts";
import {
  auditSchema,
  catalogueSchema,
  previewSchema,
  statsSchema,
  workspaceSchema,
} from "../schemas/workspace.ts";
import { type Api, giving, refused, type Services, taking } from "./describe.ts";

const get = <Schema extends z.ZodType>(path: string, summary: string, schema: Schema) =>
  createRoute({ method: "get", path, summary, responses: { 200: giving(summary, schema), ...refused } });

export function addWorkspaceRoutes(api: Api, { root, jobs, reader }: Services): void {
  api.openapi(get("/api/workspace", "The workspace and its stages", workspaceSchema), (context) => {
    const stages = readConfig(root).stages.map(({ name, repo, role }) => ({ name, repo, roles: role }));
    return context.json({ name: basename(root), user: context.var.user, stages }, 200);
  });
  api.openapi(
    get("/api/catalogue", "The workflows, subagents and knowledge", catalogueSchema),
    async (context) => context.json(await reader.catalogue(), 200),
  );
  api.openapi(get("/api/audit", "The fields that stop partway", auditSchema), async (context) =>
    context.json(await jobs.read("audit", auditSchema), 200),
  );
  api.openapi(get("/api/stats", "How many changes merge with no edit", statsSchema), async (context) =>
    context.json(await jobs.read("stats", statsSchema), 200),
  );

  const preview = createRoute({
    method: "post",
    path: "/api/preview",
    summary: "Read a request without storing a run",
    request: { body: taking(previewBody) },
    responses: { 200: giving("Its workflow, inputs, open questions and sites", previewSchema), ...refused },
  });
  api.openapi(preview, async (context) =>
    context.json(await reader.preview(context.req.valid("json"), context.req.raw.signal), 200),
  );
}
