import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { getRequestListener } from "@hono/node-server";
import { type ConsoleOptions, createApp } from "./app.ts";

const loopback = "127.0.0.1";

/** Serves the console on this machine alone. Port 0 takes a free one. */
export async function startConsole(options: ConsoleOptions): Promise<{ url: string; close(): void }> {
  const server = createServer().listen(options.port, loopback);
  await once(server, "listening").catch((cause: NodeJS.ErrnoException) => {
    const why = cause.code === "EADDRINUSE" ? "is in use" : `cannot be used (${cause.code})`;
    throw new UsageError(`The port ${options.port} ${why}.`, "Give another --port, or 0 for a free one.", {
      cause,
    });
  });
  const close = () => server.close().closeAllConnections();
  try {
    const { port } = server.address() as AddressInfo;
    server.on("request", getRequestListener(createApp({ ...options, port }).fetch));
    return { url: `http://${loopback}:${port}`, close };
  } catch (error) {
    close();
    throw error;
  }
}
