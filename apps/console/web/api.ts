import type { Problem } from "@baton-orchestrator/core";

/** Whether the last call got through. */
export type Connection = "open" | "gone" | "locked";

export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly problem: Problem,
  ) {
    super(problem.message);
  }
}

export const connectionChanges = new EventTarget();
const announce = (detail: Connection) =>
  connectionChanges.dispatchEvent(new CustomEvent("change", { detail }));

const tokenKey = "baton.token";
export const hasToken = () => localStorage.getItem(tokenKey) !== null;

export function keepToken(token: string): void {
  localStorage.setItem(tokenKey, token);
  announce("open");
}

/** The token comes after `#`, which no server or proxy sees, and leaves the address at once. */
export function takeTokenFromLink(): void {
  const [, token] = /^#token=([!-~]+)$/.exec(location.hash) ?? [];
  if (!token) return;
  history.replaceState(null, "", "#/");
  keepToken(token);
}

const unreachable = { message: "The console's server is not answering.", next: "Start it with: baton serve" };

interface Options {
  method?: "POST" | "DELETE";
  body?: object;
  signal?: AbortSignal;
}

/** `total` is how many entries a list has on all its pages. */
export async function call<Value>(
  path: string,
  { method, body, signal }: Options = {},
): Promise<{ value: Value; total: number }> {
  // With no token here, a proxy may add it.
  const token = localStorage.getItem(tokenKey);
  const headers = {
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(body && { "Content-Type": "application/json" }),
  };
  const answer = await fetch(`api/${path}`, { method, headers, signal, body: JSON.stringify(body) })
    .then(async (response) => ({ response, value: await response.json() }))
    .catch(() => undefined);
  signal?.throwIfAborted();
  announce(!answer ? "gone" : answer.response.status === 401 ? "locked" : "open");
  if (!answer) throw new ApiError(0, unreachable);
  const { response, value } = answer;
  if (!response.ok) throw new ApiError(response.status, value.error ?? unreachable);
  return { value, total: Number(response.headers.get("X-Total-Count")) };
}

export const post = async <Value>(path: string, body: object = {}) =>
  (await call<Value>(path, { method: "POST", body })).value;
