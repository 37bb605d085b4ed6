import type { Usage } from "@baton-orchestrator/core";
import type { BaseChatModel, BindToolsInput } from "@langchain/core/language_models/chat_models";
import type { AIMessage, BaseMessageLike } from "@langchain/core/messages";
import type { ModelName } from "./model-name.ts";

/** A reply that cannot be used, as opposed to a server that cannot be reached. */
export class BadReply extends Error {}

const callTimeoutMs = 600_000;

async function connect({ provider, model }: ModelName, maxTokens: number): Promise<BaseChatModel> {
  const { env } = process;
  switch (provider) {
    case "openai": {
      const { ChatOpenAI } = await import("@langchain/openai");
      // A local server needs no key, but the client insists on one.
      return new ChatOpenAI({
        model,
        maxTokens,
        maxRetries: 2,
        apiKey: env.OPENAI_API_KEY ?? "none",
        configuration: { baseURL: env.OPENAI_BASE_URL },
      });
    }
    case "anthropic": {
      const { ChatAnthropic } = await import("@langchain/anthropic");
      return new ChatAnthropic({ model, maxTokens, maxRetries: 2, apiKey: env.ANTHROPIC_API_KEY ?? "none" });
    }
    case "ollama": {
      const { ChatOllama } = await import("@langchain/ollama");
      const host = env.OLLAMA_BASE_URL ?? env.OLLAMA_HOST ?? "127.0.0.1:11434";
      // Ollama's default window would silently drop the start of a long prompt.
      const numCtx = maxTokens > 1000 ? 32_768 : 4096;
      return new ChatOllama({
        model,
        baseUrl: host.includes("://") ? host : `http://${host}`,
        temperature: 0.2,
        numPredict: maxTokens,
        numCtx,
      });
    }
  }
}

/** One attempt's calls to a model. Nothing carries over to another subagent, or to the next attempt. */
export class Conversation {
  readonly usage: Usage = { modelCalls: 0, inputTokens: 0, outputTokens: 0 };

  constructor(
    private readonly name: ModelName,
    private readonly onTime: (ms: number) => void,
  ) {}

  async send(messages: BaseMessageLike[], maxTokens: number, tools?: BindToolsInput[]): Promise<AIMessage> {
    const model = await connect(this.name, maxTokens);
    const started = performance.now();
    const reply: AIMessage = await ((tools && model.bindTools?.(tools)) || model)
      .invoke(messages, { timeout: callTimeoutMs })
      .finally(() => this.onTime(Math.round(performance.now() - started)));
    this.usage.modelCalls += 1;
    this.usage.inputTokens += reply.usage_metadata?.input_tokens ?? 0;
    this.usage.outputTokens += reply.usage_metadata?.output_tokens ?? 0;

    const { finish_reason, stop_reason, done_reason } = reply.response_metadata as Record<string, unknown>;
    if (finish_reason === "length" || done_reason === "length" || stop_reason === "max_tokens") {
      throw new BadReply("The model's reply was cut off, so none of it was applied.");
    }
    return reply;
  }
}
