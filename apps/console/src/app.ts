import { problemOf } from "@baton-orchestrator/runtime";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { OpenAPIHono } from "@hono/zod-openapi";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";
import { serveAssets } from "./assets.ts";
import { type Access, type Caller, checkBodySize, checkCaller, checkPlace, pageHeaders } from "./guards.ts";
import { type Cli, Jobs } from "./jobs.ts";
import type { Reader } from "./reader.ts";
import { Refusal, refusal } from "./refusal.ts";
import { addChangingRoutes } from "./routes/change-runs.ts";
import type { Api } from "./routes/describe.ts";
import { addReadingRoutes } from "./routes/read-runs.ts";
import { addWorkspaceRoutes } from "./routes/workspace.ts";
import { type SharedRuns, storedRunsIn } from "./stored-runs.ts";

export interface ConsoleOptions extends Access {
  /** The folder of baton.yaml. */
  root: string;
  /** The folder of the built browser app. */
  assets: string;
  version: string;
  maxRuns: number;
  cli: Cli;
  reader: Reader;
  shared?: SharedRuns | undefined;
}

const seeDescription = "See GET /api/openapi.json.";

export function createApp(options: ConsoleOptions): Api {
  const { root, assets, version, maxRuns, cli, reader, shared } = options;
  const app = new OpenAPIHono<Caller>({
    defaultHook: (result) => {
      if (!result.success) throw refusal(400, z.prettifyError(result.error), seeDescription);
    },
  });
  app.use(pageHeaders, checkPlace(options));
  app.use("/api/*", checkCaller(options), checkBodySize, async (context, proceed) => {
    context.header("Cache-Control", "no-store");
    await proceed();
  });

  const services = { root, reader, runs: storedRunsIn(root, shared), jobs: new Jobs(cli, maxRuns) };
  for (const add of [addWorkspaceRoutes, addReadingRoutes, addChangingRoutes]) add(app, services);
  app.openAPIRegistry.registerComponent("securitySchemes", "token", { type: "http", scheme: "bearer" });
  app.doc31("/api/openapi.json", {
    openapi: "3.1.0",
    info: { title: "Baton's console", version },
    security: [{ token: [] }],
  });

  app.get("*", serveAssets(assets));
  app.notFound((context) =>
    context.json({ error: { message: "There is nothing at that address.", next: seeDescription } }, 404),
  );
  app.onError((error, context) => {
    if (error instanceof Refusal) return context.json({ error: error.problem }, error.status);
    if (error instanceof HTTPException)
      return context.json({ error: { message: error.message, next: seeDescription } }, error.status);
    return context.json({ error: problemOf(error) }, error instanceof UsageError ? 400 : 500);
  });
  return app;
}
