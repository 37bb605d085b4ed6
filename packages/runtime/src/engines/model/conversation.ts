import type { Usage } from "@baton-orchestrator/core";
import type { BindToolsInput } from "@langchain/core/language_models/chat_models";
import type { AIMessage, BaseMessage } from "@langchain/core/messages";
import { recordMessage } from "../../runs/given.ts";
import { connect } from "./connect.ts";
import type { ModelName } from "./model-name.ts";
import type { Models } from "./models.ts";
import { withoutSecrets } from "./secrets.ts";

/** A reply that cannot be used, as opposed to a server that cannot be reached. */
export class BadReply extends Error {}

const smallestWindowTokens = 2048;
const charactersPerToken = { fewest: 2.5, usual: 4, most: 6 };
const cutOff = /^(length|max_tokens|model_context_window_exceeded|content_filter|refusal)$/;

interface Asking {
  maxTokens: number;
  tools?: BindToolsInput[];
  temperature?: number;
}

/** One attempt's calls to a model. Nothing carries over to another subagent. */
export class Conversation {
  readonly usage: Usage = { modelCalls: 0, inputTokens: 0, outputTokens: 0 };
  readonly #recorded = new WeakSet<BaseMessage>();

  constructor(
    private readonly name: ModelName,
    private readonly subagent: string,
    private readonly models: Models,
  ) {}

  async send(messages: BaseMessage[], { maxTokens, tools, temperature }: Asking): Promise<AIMessage> {
    // Every prompt passes here, so this is the one place that hides secrets.
    for (const message of messages)
      if (typeof message.content === "string") message.content = withoutSecrets(message.content);
    const prompt = messages.map(({ text }) => text).join(" ");
    const characters = prompt.replaceAll(/(\W)\1+/g, "$1").length;
    const { meter, withoutTools } = this.models;
    const name = `${this.name.provider}:${this.name.model}`;
    const calls = messages.map((message) => (message as AIMessage).tool_calls ?? []);
    const inAll = characters + JSON.stringify([tools, calls]).length;
    const estimate = Math.ceil(inAll / charactersPerToken.usual);
    const signal = AbortSignal.timeout(meter.admit(estimate));
    // A new size makes Ollama load the model again, so the window only doubles.
    const needed = Math.max(2 * smallestWindowTokens, inAll / charactersPerToken.fewest + maxTokens);
    const windowTokens = 2 ** Math.ceil(Math.log2(needed));
    // Many large models refuse a temperature.
    const warmth = withoutTools.has(name) ? temperature : undefined;
    const model = await connect(this.name, { maxTokens, windowTokens, temperature: warmth, signal });

    this.#record(messages);
    const started = performance.now();
    const record = (inputTokens: number, outputTokens: number) => {
      const ms = Math.ceil(performance.now() - started);
      meter.record({ subagent: this.subagent, model: name, inputTokens, outputTokens, ms });
    };
    const reply: AIMessage = await ((tools && model.bindTools?.(tools)) || model)
      .invoke(messages)
      .catch((error) => {
        // Its time counts, waits included. One that was refused has cost no tokens.
        record(signal.aborted ? estimate : 0, 0);
        throw signal.aborted ? meter.outOfTime() : error;
      });
    this.#record([reply]);
    const { input_tokens: read = 0, output_tokens: written = 0 } = reply.usage_metadata ?? {};
    // A server that counts nothing must not be free of the budget.
    record(
      read || estimate,
      written || Math.ceil(JSON.stringify([reply.text, reply.tool_calls]).length / charactersPerToken.usual),
    );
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

  /** A tool loop sends its earlier messages again with each call. */
  #record(messages: BaseMessage[]): void {
    for (const message of messages.filter((each) => !this.#recorded.has(each))) {
      const calls = ((message as AIMessage).tool_calls ?? []).map(
        ({ name, args }) => `${name} ${JSON.stringify(args)}`,
      );
      recordMessage(this.models.context.folder, message.type, [message.text || [], calls].flat().join("\n"));
      this.#recorded.add(message);
    }
  }
}
