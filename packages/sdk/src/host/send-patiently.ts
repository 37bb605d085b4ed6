const mostRetries = 3;
const unstatedWaitMs = 60_000;
const longestWaitMs = 300_000;
const firstBackoffMs = 1000;

export interface Patience {
  sleep(ms: number): Promise<void>;
  /** False for a request that may have taken effect although it failed. Only a rate limit repeats it. */
  isRepeatable: boolean;
  /** Whether this service means an answer to stand that would otherwise be retried. */
  isFinal(status: number, body: string): boolean;
}

/** One rule of retries for every service. Their clients' own differ, and go by the status alone. */
export async function sendPatiently(send: () => Promise<Response>, patience: Patience): Promise<Response> {
  for (let retries = 0; ; retries += 1) {
    const mayRetry = retries < mostRetries;
    const response = await send().catch((error) => {
      // A server may close an idle connection just as it is used again.
      const wasDropped = /^(ECONNRESET|EPIPE|UND_ERR_SOCKET)$/.test(error.cause?.code);
      if (!(wasDropped && mayRetry && patience.isRepeatable)) throw error;
    });
    if (!response) continue;
    if (response.status < 400) return response;

    const { status, statusText, headers } = response;
    const body = await response.text();
    const isPassing = patience.isRepeatable && (status === 408 || status === 409 || status >= 500);
    const wait =
      rateLimitWaitMs(status, headers, body, retries) ??
      (isPassing ? (askedWaitMs(headers) ?? firstBackoffMs * 2 ** retries) : undefined);
    if (wait === undefined || wait > longestWaitMs || !mayRetry || patience.isFinal(status, body))
      return new Response(body, { status, statusText, headers: [...headers] });
    await patience.sleep(wait);
  }
}

/** How long a rate limit lasts, or undefined if the answer is not one. */
export function rateLimitWaitMs(
  status: number,
  headers: Headers,
  body: string,
  retries = 0,
): number | undefined {
  const asked = askedWaitMs(headers);
  const isLimited = status === 429 || (status === 403 && (asked !== undefined || /rate.?limit/i.test(body)));
  if (!isLimited) return undefined;
  // GitHub gives the end of a spent allowance in seconds since 1970.
  const resetMs = Number(headers.get("x-ratelimit-reset")) * 1000 - Date.now();
  const isSpent = headers.get("x-ratelimit-remaining") === "0" && resetMs > 0;
  return asked ?? (isSpent ? resetMs + 1000 : unstatedWaitMs * 2 ** retries);
}

/** `Retry-After` is a number of seconds, or a date. */
function askedWaitMs(headers: Headers): number | undefined {
  const value = headers.get("retry-after") ?? "";
  const ms = /^\d+(\.\d+)?$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}
