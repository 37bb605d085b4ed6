import type { OpenAPIHono } from "@hono/zod-openapi";
import { z } from "zod";
import type { Caller } from "../guards.ts";
import type { Jobs } from "../jobs.ts";
import type { Reader } from "../reader.ts";
import { problemSchema } from "../schemas/run.ts";
import type { StoredRuns } from "../stored-runs.ts";

export type Api = OpenAPIHono<Caller>;

/** What the routes work with. */
export interface Services {
  root: string;
  runs: StoredRuns;
  jobs: Jobs;
  reader: Reader;
}

const json = <Schema>(schema: Schema) => ({ content: { "application/json": { schema } } });

export const taking = <Schema extends z.ZodType>(schema: Schema) => ({ required: true, ...json(schema) });

export const giving = <Schema extends z.ZodType>(description: string, schema: Schema) => ({
  description,
  ...json(schema),
});

export const refused = {
  default: giving("Why the call was refused, and what to do", z.object({ error: problemSchema })),
};
