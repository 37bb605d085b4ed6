import { once } from "node:events";
import { createServer, type IncomingMessage, request } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

export type Moment = "before" | "after";

/** Is told of each request that writes, before and after the server has it. True drops the connection there. */
export type Tripwire = (write: string, moment: Moment) => boolean | Promise<boolean>;

/** Stands between Baton and a forge on this machine. */
export async function startProxy(target: string) {
  const server = createServer(async (incoming, outgoing) => {
    const { method, url = "", headers } = incoming;
    const body = await buffer(incoming).catch(() => undefined);
    const isWrite = method !== "GET" && !url.endsWith("git-upload-pack");
    const trips = async (moment: Moment) => isWrite && (await proxy.tripwire?.(`${method} ${url}`, moment));
    if (!body || (await trips("before"))) return void outgoing.destroy();

    const [reply] = (await once(request(target + url, { method, headers }).end(body), "response")) as [
      IncomingMessage,
    ];
    const answer = await buffer(reply);
    if (await trips("after")) return void outgoing.destroy();
    outgoing.writeHead(reply.statusCode ?? 502, reply.headers).end(answer);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  const proxy = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    tripwire: undefined as Tripwire | undefined,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return proxy;
}
