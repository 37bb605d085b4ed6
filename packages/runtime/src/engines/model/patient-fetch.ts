import { setTimeout as delay } from "node:timers/promises";
import { sendPatiently } from "@baton-orchestrator/sdk/host";
import { Agent, fetch as request } from "undici";

// These come as 429 too, and no wait cures them.
const outOfMoney = /insufficient_quota|credit_balance|(spend|usage)_limit/;

// A local model may read a long prompt for more than the five minutes that Node would allow.
const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });

/** The `fetch` of every provider's client. */
export function patientFetch(signal: AbortSignal, sleep = (ms: number) => delay(ms, undefined, { signal })) {
  return (url: string | URL | Request, init?: RequestInit): Promise<Response> => {
    const options = { ...init, signal, dispatcher } as Parameters<typeof request>[1];
    return sendPatiently(() => request(String(url), options) as Promise<unknown> as Promise<Response>, {
      sleep,
      isRepeatable: true,
      isFinal: (_, body) => outOfMoney.test(body),
    });
  };
}
