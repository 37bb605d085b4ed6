import { createReadStream } from "node:fs";
import { request as httpRequest, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { z } from "zod";
import { parseJson } from "../parse-json.ts";
import { printable } from "../render/style.ts";

const progressSchema = z.object({
  status: z.string().default(""),
  digest: z.string().optional(),
  total: z.number().optional(),
  completed: z.number().default(0),
});
const detailsSchema = z.object({
  template: z.string().default(""),
  modelfile: z.string().default(""),
  capabilities: z.array(z.string()).default([]),
});
const replySchema = z.object({
  message: z.object({ content: z.string(), thinking: z.string().default("") }),
  done_reason: z.string().optional(),
});
const failureSchema = z.object({ error: z.string() });

export type Progress = z.infer<typeof progressSchema>;
export type Details = z.infer<typeof detailsSchema>;

const greetingTimeoutMs = 5000;
const remedies: [RegExp, string][] = [
  [
    /no space left|not enough space|quota exceeded/i,
    "Ollama's disk is full. Free some space, or start it with OLLAMA_MODELS on another disk.",
  ],
  [
    /unsupported architecture/i,
    "Ollama cannot convert this kind of safetensors. Name a GGUF repository of the model, or its name in Ollama's library.",
  ],
  [/manifest.*(not exist|not found)/i, "Check the name and the tag at https://ollama.com/library"],
  [/newer version/i, "Update Ollama: https://ollama.com/download"],
  [/memory/i, "Close other programs, or choose a smaller model."],
  [/dial tcp|max retries|timeout/i, "Check the network that Ollama uses, and run the command again."],
];

/** What Ollama said when it refused. */
export class OllamaRefusal extends UsageError {
  constructor(reason: string) {
    super(
      `Ollama says: ${printable(reason.trim()).slice(0, 400)}`,
      remedies.find(([sign]) => sign.test(reason))?.[1] ??
        "Check that the source is a whole chat model, of a kind that this version of Ollama runs.",
    );
  }
}

/**
 * The part of Ollama's API that installing needs. Its own client cannot send a blob, and `fetch` gives up on five
 * silent minutes, which a conversion can exceed.
 */
export class Ollama {
  constructor(
    readonly address: string,
    private readonly signal: AbortSignal,
  ) {}

  async answers(): Promise<boolean> {
    const signal = AbortSignal.any([this.signal, AbortSignal.timeout(greetingTimeoutMs)]);
    const response = await this.send("GET", "version", [], signal).catch(() => this.signal.throwIfAborted());
    if (response) await this.read(response, z.object({ version: z.string() }));
    return Boolean(response);
  }

  async hasBlob(digest: string): Promise<boolean> {
    return (await this.send("HEAD", `blobs/${digest}`, [])).resume().statusCode === 200;
  }

  async pushBlob(digest: string, path: string, advance: (size: number) => void): Promise<void> {
    async function* counted() {
      for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 })) {
        advance(chunk.length);
        yield chunk;
      }
    }
    await this.read(await this.send("POST", `blobs/${digest}`, counted()), z.unknown());
  }

  /** Follows a pull or a creation to its end. Either may fail after it has answered 200. */
  async follow(action: "pull" | "create", body: object, onProgress: (progress: Progress) => void = () => {}) {
    const response = await this.post(action, body);
    if (response.statusCode !== 200) await this.read(response, z.never());
    let status = "";
    try {
      for await (const line of createInterface({ input: response })) {
        const progress = this.parse(line, progressSchema);
        status = progress.status;
        onProgress(progress);
      }
    } catch (error) {
      throw error instanceof UsageError ? error : this.lost(error);
    } finally {
      response.destroy();
    }
    if (status !== "success") throw this.lost();
  }

  /** Undefined if there is no such model. */
  async show(model: string): Promise<Details | undefined> {
    const response = await this.post("show", { model });
    if (response.statusCode !== 404) return this.read(response, detailsSchema);
    response.resume();
    return undefined;
  }

  async ask(model: string, question: string) {
    const body = {
      model,
      messages: [{ role: "user", content: question }],
      stream: false,
      think: false,
      keep_alive: 0,
      options: { temperature: 0, num_predict: 64, num_ctx: 2048 },
    };
    const { message, done_reason } = await this.read(await this.post("chat", body), replySchema);
    return { answer: (message.content || message.thinking).trim(), stopped: done_reason !== "length" };
  }

  private post(path: string, body: object): Promise<IncomingMessage> {
    return this.send("POST", path, [JSON.stringify(body)]);
  }

  private send(method: string, path: string, body: string[] | AsyncIterable<Buffer>, signal = this.signal) {
    return new Promise<IncomingMessage>((resolve, reject) => {
      const url = `${this.address}/api/${path}`;
      const request = (url.startsWith("https:") ? httpsRequest : httpRequest)(url, {
        method,
        signal,
        agent: false,
      });
      const fail = (error: unknown) => reject(this.lost(error));
      request.on("response", resolve).on("error", fail);
      pipeline(Readable.from(body), request).catch(fail);
    });
  }

  private async read<Value>(response: IncomingMessage, schema: z.ZodType<Value>): Promise<Value> {
    const body = await text(response).catch((error) => Promise.reject(this.lost(error)));
    const { statusCode = 0 } = response;
    return this.parse(body, statusCode < 300 ? schema : z.never(), ` (${statusCode})`);
  }

  private parse<Value>(line: string, schema: z.ZodType<Value>, status = ""): Value {
    const json = parseJson(line);
    const failure = failureSchema.safeParse(json);
    if (failure.success) throw new OllamaRefusal(failure.data.error);
    const parsed = schema.safeParse(json);
    if (parsed.success) return parsed.data;
    throw new UsageError(
      `The server at ${this.address} did not answer as Ollama does${status}.`,
      "Check OLLAMA_BASE_URL and OLLAMA_HOST.",
    );
  }

  private lost(cause?: unknown): UsageError {
    return new UsageError(
      `The connection to Ollama at ${this.address} broke off.`,
      "See that it has memory and disk space left, and run the command again.",
      { cause },
    );
  }
}
