import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { freePort } from "../../apps/cli/src/local-model/free-port.ts";

export const sha256 = (content: string | Buffer) => createHash("sha256").update(content).digest("hex");
const gitId = (content: string) =>
  createHash("sha1")
    .update(`blob ${Buffer.byteLength(content)}\0${content}`)
    .digest("hex");

async function listen(listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** A loopback address at which nothing listens. */
export async function silentAddress(): Promise<string> {
  return `127.0.0.1:${await freePort()}`;
}

export interface HubFaults {
  /** For everything, or with `gated` for files alone. */
  status?: number;
  gated?: boolean;
  /** Sends half of the weights, and then hangs up or waits. */
  halfway?: "drop" | "stall";
  ignoresRanges?: boolean;
  damages?: boolean;
  claimedSize?: number;
}

/** A model hub with one repository, acme/Tiny-Chat. */
export async function standInHub(files: Record<string, string>, faults: HubFaults = {}) {
  const requests: { file: string; range?: string; authorization?: string }[] = [];
  const isLarge = (path: string) => /\.(safetensors|gguf)$/.test(path);
  const listing = () =>
    Object.entries(files).map(([path, content]) => ({
      type: "file",
      path,
      oid: gitId(content),
      size: content.length,
      ...(isLarge(path) && {
        size: faults.claimedSize ?? content.length,
        lfs: { oid: faults.gated ? "*".repeat(64) : sha256(content) },
      }),
    }));
  const url = await listen(({ url = "", headers: { range, authorization } }, response) => {
    const lists = url.startsWith("/api/models/acme/Tiny-Chat/tree/main?");
    if (faults.status && !(lists && faults.gated)) return response.writeHead(faults.status).end();
    if (lists) return response.end(JSON.stringify(listing()));

    const file = url.replace("/acme/Tiny-Chat/resolve/main/", "");
    requests.push({ file, range, authorization });
    const start = faults.ignoresRanges ? 0 : Number(/\d+/.exec(range ?? "0")?.[0]);
    const body = files[file]?.slice(start);
    if (body === undefined) return response.writeHead(404).end();
    response.writeHead(start > 0 ? 206 : 200, { "content-length": body.length });
    if (!isLarge(file)) return response.end(body);
    if (!faults.halfway) return response.end(faults.damages ? body.toUpperCase() : body);
    return response.write(
      body.slice(0, body.length / 2),
      () => faults.halfway === "drop" && response.socket?.end(),
    );
  });
  return { url, requests, faults };
}

export interface OllamaScript {
  template?: string;
  answer?: string;
  /** An error in the stream of a pull or a creation, after the status 200. */
  error?: string;
  endsEarly?: boolean;
}

/** Ollama's API, as far as installing uses it. Like the real one, it checks digests and knows only what was put in. */
export async function standInOllama(script: OllamaScript = {}) {
  const blobs = new Map<string, Buffer>();
  const models = new Map<string, Record<string, unknown>>();
  const pulls: string[] = [];
  const url = await listen(async (request, response) => {
    const raw = await buffer(request);
    const [, , action, digest = ""] = request.url?.split("/") ?? [];
    const send = (status: number, ...lines: object[]) =>
      response.writeHead(status).end(lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
    if (action === "version") return send(200, { version: "0.24.0" });
    if (action === "blobs") {
      if (request.method === "HEAD") return send(blobs.has(digest) ? 200 : 404);
      if (digest !== `sha256:${sha256(raw)}`) return send(400, { error: "digest mismatch" });
      blobs.set(digest, raw);
      return send(201);
    }

    const { model, from, ...body } = JSON.parse(raw.toString());
    if (action === "pull" || action === "create") {
      const layer = { status: "working", digest: "sha256:0", total: 2_500_000_000 };
      if (script.error) return send(200, layer, { error: script.error });
      if (script.endsEarly) return send(200, layer);
      const files = Object.entries<string>(body.files ?? {}).map(([name, id]) => [
        name,
        blobs.get(id)?.toString(),
      ]);
      if (
        files.some(
          ([name, content]) => !content || (name?.endsWith(".safetensors") && content.startsWith("{")),
        )
      )
        return send(200, { error: "unexpected EOF" });
      if (action === "pull") pulls.push(model);
      models.set(model, { ...body, files: Object.fromEntries(files), ...models.get(from) });
      return send(200, layer, { ...layer, completed: layer.total }, { status: "success" });
    }
    if (!models.has(model)) return send(404, { error: `model '${model}' not found` });
    if (action === "chat")
      return send(200, { message: { content: script.answer ?? "Paris" }, done_reason: "stop" });
    const capabilities = pulls.includes(model) ? ["completion", "tools"] : ["completion"];
    return send(200, { template: script.template ?? "{{ range .Messages }}{{ end }}", capabilities });
  });
  return { url, models, pulls };
}
