import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { MiddlewareHandler } from "hono";
import { getMimeType } from "hono/utils/mime";

/** Serves the built app. Its files are read once, so no path of a call ever reaches the file system. */
export function serveAssets(folder: string): MiddlewareHandler {
  const files = new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));
  return async (context, proceed) => {
    const name = context.req.path.slice(1) || "index.html";
    const file = files.get(name);
    if (file === undefined) return proceed();
    return context.body(file, 200, {
      "Content-Type": getMimeType(name) ?? "text/plain",
      "Cache-Control": "no-cache",
    });
  };
}
