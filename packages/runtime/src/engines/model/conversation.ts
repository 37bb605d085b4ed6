import type { Usage } from "@baton-orchestrator/core";
import { redact } from "@baton-orchestrator/repos";
import type { BaseChatModel, BindToolsInput } from "@langchain/core/language_models/chat_models";
import type { AIMessage, BaseMessage } from "@langchain/core/messages";
import { addressOf, type ModelName } from "./model-name.ts";

/** A reply that cannot be used, as opposed to a server that cannot be reached. */
export class BadReply extends Error {}

const callTimeoutMs = 600_000;
const smallestWindowTokens = 2048;
const charactersPerToken = { fewest: 2.5, most: 6 };
const cutOff = /^(length|max_tokens|model_context_window_exceeded|content_filter|refusal)$/;

async function connect(name: ModelName, maxTokens: number, windowTokens: number): Promise<BaseChatModel> {
  const { env } = process;
  const { provider, model } = name;
  const address = addressOf(name);
  switch (provider) {
    case "openai": {
      const { ChatOpenAI } = await import("@langchain/openai");
      // A local server needs no key, but the client insists on one.
      const apiKey = env.OPENAI_API_KEY || "none";
      return new ChatOpenAI({ model, maxTokens, maxRetries: 2, apiKey, configuration: { baseURL: address } });
    }
    case "anthropic": {
      const { ChatAnthropic } = await import("@langchain/anthropic");
      const apiKey = env.ANTHROPIC_API_KEY || "none";
      return new ChatAnthropic({ model, maxTokens, maxRetries: 2, apiKey, anthropicApiUrl: address });
    }
    case "ollama": {
      const { ChatOllama } = await import("@langchain/ollama");
      return new ChatOllama({
        model,
        baseUrl: address,
        temperature: 0.2,
        numPredict: maxTokens,
        // Ollama's default window would silently drop the start of a long prompt.
        numCtx: windowTokens,
        // This client looks at a call's timeout only when some of the reply arrives.
        fetch: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(callTimeoutMs) }),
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

  async send(messages: BaseMessage[], maxTokens: number, tools?: BindToolsInput[]): Promise<AIMessage> {
    // Every prompt passes here, so this is the one place that hides secrets.
    for (const message of messages)
      if (typeof message.content === "string") message.content = redact(message.content);
    const prompt = messages.map(({ text }) => text).join(" ");
    const characters = prompt.replaceAll(/(\W)\1+/g, "$1").length;
    // A new size makes Ollama load the model again, so the window only doubles.
    const needed = Math.max(2 * smallestWindowTokens, characters / charactersPerToken.fewest + 2 * maxTokens);
    const model = await connect(this.name, maxTokens, 2 ** Math.ceil(Math.log2(needed)));

    const started = performance.now();
    const reply: AIMessage = await ((tools && model.bindTools?.(tools)) || model)
      .invoke(messages, { timeout: callTimeoutMs })
      .finally(() => this.onTime(Math.round(performance.now() - started)));
    const { input_tokens: read = 0, output_tokens: written = 0 } = reply.usage_metadata ?? {};
    this.usage.modelCalls += 1;
    this.usage.inputTokens += read;
    this.usage.outputTokens += written;

    const { finish_reason, stop_reason, done_reason } = reply.response_metadata as Record<string, unknown>;
    if (cutOff.test(String(finish_reason ?? stop_reason ?? done_reason)))
      throw new BadReply("The model's reply was cut off, so none of it was applied.");
    // A count too small for any window is a server that does not count, or counts only what it had not cached.
    if (read >= smallestWindowTokens - 1 && read < characters / charactersPerToken.most)
      throw new BadReply(
        `The model read only ${read} tokens of a longer prompt, so its reply was not applied. Give it a larger context window.`,
      );
    return reply;
  }
}
