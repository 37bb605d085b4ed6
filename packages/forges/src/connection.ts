import { setTimeout as delay } from "node:timers/promises";
import { rateLimitWaitMs, sendPatiently } from "@baton-orchestrator/sdk/host";
import type { z } from "zod";
import type { ForgeAddress } from "./forge.ts";
import { ForgeError } from "./forge-error.ts";
import { tokenOf } from "./token.ts";

export interface ConnectionOptions {
  /** For each request; 60 s by default. */
  timeoutMs?: number;
  /** Waits before a request is sent again. A caller may say so, or throw to give up. */
  sleep?(ms: number): Promise<void>;
}

const mostRedirects = 3;
const longestExplanation = 300;

/** The one way out for every forge's client: it alone holds the token, retries, and words the errors. */
export class Connection {
  readonly address: ForgeAddress;
  readonly api: string;
  readonly #host: string;
  readonly #options: ConnectionOptions;

  constructor(address: ForgeAddress, api: string, options: ConnectionOptions) {
    this.address = address;
    this.api = api;
    this.#host = new URL(address.url).host;
    this.#options = options;
  }

  /** Resolves only to a success. */
  readonly fetch = async (target: string | URL, init: RequestInit = {}): Promise<Response> => {
    let url = new URL(target);
    for (let redirects = 0; redirects <= mostRedirects; redirects += 1) {
      // A redirect or a link to the next page can name any host.
      if (url.origin !== new URL(this.api).origin)
        throw new ForgeError(
          `${this.#host} pointed to ${url.origin}, which is not sent its token.`,
          "If the forge has moved, correct the remote, or the forge's url in baton.yaml.",
        );
      const response = await this.#send(url, init);
      // Such as the page of a proxy that wants a person to sign in.
      if (response.ok && response.headers.get("content-type")?.includes("html"))
        throw this.#stranger("with a web page");
      if (response.ok) return response;
      const location = response.status < 400 && response.headers.get("location");
      if (!location) throw await this.#refusal(response);
      url = new URL(location, url);
    }
    throw new ForgeError(`${this.#host} redirects without end.`, "Check the forge's url in baton.yaml.");
  };

  parse<Value>(schema: z.ZodType<Value>, reply: unknown): Value {
    const { data, error } = schema.safeParse(reply);
    if (!error) return data;
    throw this.#stranger(`without a proper "${error.issues[0]?.path.join(".") || "body"}"`);
  }

  #stranger(how: string): ForgeError {
    return new ForgeError(
      `${this.#host} did not answer as ${this.address.kind} does, but ${how}.`,
      "Check the forge's kind and url in baton.yaml.",
    );
  }

  async #send(url: URL, init: RequestInit): Promise<Response> {
    const { timeoutMs = 60_000, sleep = delay } = this.#options;
    const token = tokenOf(this.address);
    if (token && !/^[!-~]+$/.test(token.value))
      throw new ForgeError(`${token.variable} holds more than a token.`, "Set it to the token alone.");
    const headers = new Headers(init.headers);
    if (token) headers.set("authorization", `Bearer ${token.value}`);

    const send = async () => {
      const signal = AbortSignal.timeout(timeoutMs);
      const response = await fetch(url, { ...init, headers, signal, redirect: "manual" });
      // Read here, so that a reply which breaks off fails as the request does.
      await response.clone().arrayBuffer();
      return response;
    };
    const patience = {
      sleep,
      isRepeatable: init.method !== "POST",
      isFinal: (status: number) => status === 409,
    };
    return sendPatiently(send, patience).catch((error) => {
      const timedOut = error.name === "TimeoutError";
      if (!timedOut && !(error instanceof TypeError)) throw error;
      const { code, message } = (error.cause ?? error) as NodeJS.ErrnoException;
      throw new ForgeError(
        timedOut
          ? `${this.#host} did not answer in ${timeoutMs / 1000} s.`
          : `${this.#host} could not be reached (${code ?? message}).`,
        "Check the network and the forge's url, then try again.",
      );
    });
  }

  async #refusal(response: Response): Promise<ForgeError> {
    const { status, headers } = response;
    const body = await response.text();
    const { project, tokenVariables } = this.address;
    const token = tokenOf(this.address);
    const said = explanationIn(token ? body.replaceAll(token.value, "***") : body);
    const refusal = (next: string) =>
      new ForgeError(`${this.#host} answered ${status} for ${project}${said && `: ${said}`}.`, next, status);

    const waitMs = rateLimitWaitMs(status, headers, body);
    if (waitMs !== undefined)
      return new ForgeError(
        `${this.#host} is limiting the rate of requests.`,
        `Try again in ${Math.max(1, Math.ceil(waitMs / 60_000))} min.`,
        429,
      );
    if (status >= 500) return refusal("Try again later.");
    if (![401, 403, 404].includes(status)) return refusal("Put that right on the forge, then try again.");
    if (!token) return refusal(`Set ${tokenVariables[0]} to a token for ${this.#host}.`);
    if (status === 401)
      return refusal(`The token in ${token.variable} is wrong or has expired. Set a new one.`);
    return refusal(
      `Check that the token in ${token.variable} has access to ${project} and its pull requests.`,
    );
  }
}

/** The words in a JSON error, which each forge nests in its own way. A proxy's HTML page has none. */
function explanationIn(body: string): string {
  const wordsOf = (value: unknown): string[] =>
    typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(wordsOf);
  try {
    const { message, errors = [], error, error_description } = JSON.parse(body);
    const details = [errors].flat().map((each) => each?.message ?? each);
    return wordsOf([message, details, error_description ?? error])
      .filter(Boolean)
      .join("; ")
      .replaceAll(/[\s\p{Cc}]+/gu, " ")
      .slice(0, longestExplanation)
      .replace(/[. ]+$/, "");
  } catch {
    return "";
  }
}
