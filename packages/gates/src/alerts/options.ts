import { z } from "@baton-orchestrator/sdk";
import { listOf, oneOrMany, orBare } from "../options.ts";
import { scopeShape } from "../scope.ts";

const address = z
  .url({ protocol: /^https?$/, error: "write a URL that starts with http:// or https://", abort: true })
  .refine(
    (url) => !/^[^/]*\/\/[^/]*@|[?#]/.test(url),
    "a URL here has no credentials and no query; put a token in an environment variable",
  );
const ids = listOf(z.string().regex(/^\w+$/, "write its id, such as PIJ90N7")).default([]);
const labels = z
  .record(
    z.string(),
    listOf(z.union([z.string(), z.number(), z.boolean()], "write a text").transform(String)),
  )
  .default({});

export const services = ["alertmanager", "grafana", "pagerduty", "command"] as const;

const sourceSchema = z
  .strictObject({
    alertmanager: address.optional(),
    grafana: address.optional(),
    pagerduty: orBare(
      z.strictObject({ url: address.default("https://api.pagerduty.com"), services: ids, teams: ids }),
    ).optional(),
    command: z.string().trim().min(1).optional(),
    match: labels,
    except: labels,
    ...scopeShape,
    tokenEnv: z
      .string()
      .regex(/^[A-Z_][A-Z0-9_]*$/, "write the name of an environment variable, not the token")
      .optional(),
    token: z.never("keep it out of this file: name its environment variable with tokenEnv").optional(),
    timeoutSeconds: z.number().positive().max(240).default(15),
  })
  .refine(
    (source) => services.some((service) => source[service]),
    "give alertmanager, grafana, pagerduty or command",
  )
  .refine(
    (source) => !source.tokenEnv || services.filter((service) => source[service]).length === 1,
    "a token is for one service, so give each service its own entry of a list",
  );

export const alertsOptions = oneOrMany(sourceSchema);

/** One or more services, and which of their alerts count. */
export type Source = z.infer<typeof sourceSchema>;
