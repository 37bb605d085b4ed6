import { z } from "@baton-orchestrator/sdk";
import pagerduty from "@pagerduty/pdjs";
import type { APIPromise } from "@pagerduty/pdjs/build/src/api.js";
import { type Alert, mostAnswerBytes } from "./alert.ts";
import type { Source } from "./options.ts";
import { refusal, type Token } from "./token.ts";

const reference = z.object({ summary: z.string().nullish() }).nullish();

const pageSchema = z.object({
  more: z.boolean(),
  incidents: z.array(
    z.object({
      id: z.string(),
      incident_number: z.number(),
      title: z.string(),
      status: z.string(),
      urgency: z.string().nullish(),
      html_url: z.string().nullish(),
      service: reference,
      priority: reference,
    }),
  ),
});

const errorSchema = z.object({
  error: z.object({ message: z.string(), errors: z.array(z.string()).default([]) }),
});

const mostPages = 20;
// The client cannot read `ratelimit-reset`. The limit is by the minute, so a minute is never too short a wait.
const rateLimitWaitMs = 60_000;

/** The incidents that are triggered or acknowledged. */
export async function askPagerDuty(
  { url, services, teams }: NonNullable<Source["pagerduty"]>,
  { timeoutSeconds }: Source,
  token: Token,
): Promise<Alert[]> {
  if (!token.value) throw new Error(`${token.variable} is not set`);
  // The client's own timeout aborts nothing. These two are options of the fetch that it calls.
  const limits = { requestTimeout: 0, timeout: timeoutSeconds * 1000, size: mostAnswerBytes };
  const first = {
    url: `${url.replace(/\/+$/, "")}/incidents`,
    token: token.value,
    retryTimeout: rateLimitWaitMs,
    ...limits,
    queryParameters: {
      "statuses[]": ["triggered", "acknowledged"],
      "service_ids[]": services,
      "team_ids[]": teams,
      // Without this it lists only the last month's.
      date_range: "all",
      limit: "100",
    },
  };

  const alerts = new Map<string, Alert>();
  // The client's `all` would take an error for the last page.
  let next = () => pagerduty.api(first) as APIPromise;
  for (let pages = 0; pages < mostPages; pages += 1) {
    const response = await next().catch((thrown) => {
      // It rejects with the response itself when that is no JSON.
      if (thrown instanceof Error) throw thrown;
      throw thrown.ok ? new SyntaxError() : refusal(thrown.status, undefined, token);
    });
    if (!response.ok) {
      const error = errorSchema.safeParse(response.data).data?.error;
      throw refusal(response.status, error && [error.message, ...error.errors].join(": "), token);
    }
    const { incidents, more } = pageSchema.parse(response.data);
    for (const incident of incidents) alerts.set(incident.id, alertOf(incident));
    if (!more) return [...alerts.values()];
    if (!response.next) throw new SyntaxError();
    next = response.next;
  }
  throw new Error(`it has more than ${mostPages} pages of open incidents; name services or teams`);
}

function alertOf(incident: z.infer<typeof pageSchema>["incidents"][number]): Alert {
  const { id, incident_number: number, title, status, urgency, service, priority } = incident;
  const labels = {
    status,
    urgency: urgency ?? "",
    service: service?.summary ?? "",
    priority: priority?.summary ?? "",
  };
  return {
    id,
    name: `#${number}`,
    description: `#${number} ${title} (${Object.values(labels).filter(Boolean).join(", ")})`,
    labels: { ...labels, title },
    url: incident.html_url ?? undefined,
  };
}
