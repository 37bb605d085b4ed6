import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { addressOf, type ModelName } from "./model-name.ts";
import { patientFetch } from "./patient-fetch.ts";

export interface CallSettings {
  maxTokens: number;
  windowTokens: number;
  /** Left to the provider if not given, since some models take none. */
  temperature?: number | undefined;
  signal: AbortSignal;
}

// The signal ends a call. The clients' own limit of ten minutes would end it sooner.
const timeout = 86_400_000;

/** A provider's client, which is loaded only here. */
export async function connect(name: ModelName, settings: CallSettings): Promise<BaseChatModel> {
  const { maxTokens, windowTokens, temperature, signal } = settings;
  const [address, fetch] = [addressOf(name), patientFetch(signal)];
  const common = { model: name.model, maxRetries: 0, ...(temperature !== undefined && { temperature }) };
  // A local server needs no key, but the clients insist on one.
  const apiKey = process.env[`${name.provider.toUpperCase()}_API_KEY`] || "none";
  switch (name.provider) {
    case "openai": {
      const { ChatOpenAI } = await import("@langchain/openai");
      return new ChatOpenAI({
        ...common,
        maxTokens,
        apiKey,
        timeout,
        configuration: { baseURL: address, fetch },
      });
    }
    case "anthropic": {
      const { ChatAnthropic } = await import("@langchain/anthropic");
      const clientOptions = { fetch, timeout };
      return new ChatAnthropic({ ...common, maxTokens, apiKey, anthropicApiUrl: address, clientOptions });
    }
    case "ollama": {
      const { ChatOllama } = await import("@langchain/ollama");
      // Ollama's default window would silently drop the start of a long prompt.
      const sizes = { numPredict: maxTokens, numCtx: windowTokens };
      // Its default penalty on repeats steers an answer away from the very names and brackets that code must repeat.
      const sampling = { temperature: 0.2, repeatPenalty: 1 };
      return new ChatOllama({ ...sampling, ...common, ...sizes, baseUrl: address, fetch });
    }
  }
}
