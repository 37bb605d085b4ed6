import { once } from "node:events";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { baton } from "../../../test/support/workspace.ts";

/** Starts the bundled `baton serve` on a free port, until the test ends. */
export async function serve(root: string, flags: string[] = [], env: Record<string, string> = {}) {
  const server = baton(root, ["serve", "--json", "--port", "0", ...flags], env);
  const stop = async () => {
    server.kill();
    await server;
  };
  onTestFinished(stop);
  const [line] = await once(createInterface(server.stdout), "line");
  const { url, token } = JSON.parse(line);
  return { url, token, stop };
}
