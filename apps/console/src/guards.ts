import { createHash, timingSafeEqual } from "node:crypto";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { refusal } from "./refusal.ts";

/** Who may call, and from where. */
export interface Access {
  token: string;
  /** The port that it listens on. */
  port: number;
  /** Where a proxy serves the console, such as https://baton.example.com. */
  publicOrigin?: string | undefined;
  /** The header in which that proxy names the user. */
  userHeader?: string | undefined;
}

export type Caller = { Variables: { user: string | undefined } };

export const limits = { bodyBytes: 64 * 1024, calls: 300, perSeconds: 10, userCharacters: 200 };

export const pageHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    scriptSrc: ["'self'"],
    styleSrc: ["'self'"],
    imgSrc: ["'self'"],
    connectSrc: ["'self'"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
    // With no policy allowed, the browser itself refuses every string that would be parsed as markup.
    requireTrustedTypesFor: ["'script'"],
    trustedTypes: ["'none'"],
  },
  xFrameOptions: "DENY",
  // That is for the proxy, which holds the certificate, to promise.
  strictTransportSecurity: false,
});

/** Keeps out a site whose name was pointed at this machine, and any page of another origin. */
export function checkPlace({ port, publicOrigin }: Access): MiddlewareHandler {
  const local = ["127.0.0.1", "localhost"].map((name) => `http://${name}:${port}`);
  const places = [...local, ...(publicOrigin ? [publicOrigin] : [])].map((place) => new URL(place));
  const next = `Open ${publicOrigin ?? local[0]}. Behind a proxy, start baton serve with --public-origin.`;
  return async ({ req }, proceed) => {
    const [host, origin] = [req.header("host")?.toLowerCase(), req.header("origin")];
    if (!places.some((place) => place.host === host))
      throw refusal(403, "The console is not served under that host name.", next);
    if (origin !== undefined && !places.some((place) => place.origin === origin))
      throw refusal(403, "Pages of that origin may not call the console.", next);
    // A GET has no Origin, and a proxy adds the token to any call that carries the user's cookie.
    if (req.path.startsWith("/api/") && /^(cross|same)-site$/.test(req.header("sec-fetch-site") ?? ""))
      throw refusal(403, "Pages of another site may not call the console.", next);
    await proceed();
  };
}

const digestOf = (text: string) => createHash("sha256").update(text).digest();

/** Needs the token, and holds each user to a rate. Callers with no token share one allowance of their own. */
export function checkCaller({ token, userHeader }: Access): MiddlewareHandler<Caller> {
  const limiter = new RateLimiterMemory({ points: limits.calls, duration: limits.perSeconds });
  return async (context, proceed) => {
    const [, given = ""] = /^Bearer +(\S+)$/i.exec(context.req.header("authorization") ?? "") ?? [];
    const hasToken = timingSafeEqual(digestOf(given), digestOf(token));
    const user = hasToken && userHeader ? userIn(context.req.header(userHeader), userHeader) : undefined;

    await limiter.consume(hasToken ? `user:${user}` : "stranger").catch((spent: unknown) => {
      if (!(spent instanceof RateLimiterRes)) throw spent;
      const seconds = Math.max(1, Math.ceil(spent.msBeforeNext / 1000));
      context.header("Retry-After", String(seconds));
      const message = `The console takes ${limits.calls} calls in ${limits.perSeconds} seconds.`;
      throw refusal(429, message, `Try again in ${seconds} s.`);
    });
    if (!hasToken) {
      context.header("WWW-Authenticate", "Bearer");
      const next =
        "Open the link that baton serve printed, or send its token as: Authorization: Bearer TOKEN";
      throw refusal(401, given ? "That is not this console's token." : "This call needs a token.", next);
    }
    context.set("user", user);
    await proceed();
  };
}

function userIn(value: string | undefined, header: string): string {
  // Node reads a header as Latin-1, and proxies write names in UTF-8.
  const user = Buffer.from(value ?? "", "latin1")
    .toString()
    .trim();
  if (user !== "" && user.length <= limits.userCharacters && !/\p{Cc}/u.test(user)) return user;
  throw refusal(403, `The header ${header} does not name a user.`, "Open the console through its proxy.");
}

export const checkBodySize = bodyLimit({
  maxSize: limits.bodyBytes,
  onError: () => {
    throw refusal(413, `A call's body has at most ${limits.bodyBytes / 1024} KB.`, "Send less.");
  },
});
