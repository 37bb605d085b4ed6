import { z } from "@baton-orchestrator/sdk";
import { type Alert, mostAnswerBytes } from "./alert.ts";
import type { Source } from "./options.ts";
import { refusal, type Token } from "./token.ts";

const reasons = z.array(z.string()).nullish();

/** Alertmanager's API v2, which Grafana also serves. It lists no resolved alert, and has no pages. */
const answerSchema = z.array(
  z.object({
    fingerprint: z.string(),
    startsAt: z.string(),
    labels: z.record(z.string(), z.string()),
    annotations: z.record(z.string(), z.string()).nullish(),
    generatorURL: z.string().nullish(),
    status: z.object({ state: z.string(), silencedBy: reasons, inhibitedBy: reasons }),
  }),
);

export async function askAlertmanager(base: string, source: Source, token: Token): Promise<Alert[]> {
  const url = new URL(`${base.replace(/(\/api\/v2(\/alerts)?)?\/*$/, "")}/api/v2/alerts`);
  // Only to keep the answer small, so only the matchers that every release reads alike.
  for (const [label, [value = "", other]] of Object.entries(source.match))
    if (other === undefined && /^[a-z_]\w*$/i.test(label) && /^[\w.:/-]+$/.test(value))
      url.searchParams.append("filter", `${label}="${value}"`);

  const response = await fetch(url, {
    headers: { accept: "application/json", ...(token.value && { authorization: schemeOf(token.value) }) },
    signal: AbortSignal.timeout(Math.ceil(source.timeoutSeconds * 1000)),
  });
  const text = await textOf(response);
  if (!response.ok) throw refusal(response.status, undefined, token);

  return answerSchema
    .parse(JSON.parse(text))
    .map(({ fingerprint, startsAt, labels, annotations, generatorURL, status }) => {
      const { alertname: name = "An alert", ...others } = labels;
      const shown = Object.entries(others).flatMap(([label, value]) =>
        label.startsWith("__") ? [] : `${label}=${value}`,
      );
      const summary = annotations?.summary ? `: ${annotations.summary}` : "";
      const why = status.silencedBy?.length ? "silenced" : status.inhibitedBy?.length ? "inhibited" : "muted";
      return {
        id: `${fingerprint} ${startsAt}`,
        name,
        description: `${name}${shown.length > 0 ? ` {${shown.join(", ")}}` : ""}${summary}`,
        labels,
        // One that is still "unprocessed" has not been found to be suppressed.
        suppressed: status.state === "suppressed" ? why : undefined,
        url: generatorURL || undefined,
      };
    });
}

/** A bearer token has no colon, so one with a colon is `user:password`. */
const schemeOf = (token: string) =>
  token.includes(":") ? `Basic ${Buffer.from(token).toString("base64")}` : `Bearer ${token}`;

async function textOf({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > mostAnswerBytes) throw new Error("its answer is over 32 MB; narrow it with match");
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
