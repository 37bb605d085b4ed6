import { UsageError } from "@baton-orchestrator/sdk/host";

const providers = ["openai", "anthropic", "ollama"] as const;

export interface ModelName {
  provider: (typeof providers)[number];
  model: string;
}

/** Reads `PROVIDER:NAME`. The name may have colons of its own, as Ollama's tags do. */
export function parseModelName(text: string): ModelName {
  const [prefix = "", ...rest] = text.trim().split(":");
  const provider = providers.find((each) => each === prefix.toLowerCase());
  const model = rest.join(":");
  if (!provider || !model)
    throw new UsageError(
      `"${text}" does not name a model.`,
      `Write PROVIDER:NAME, where PROVIDER is ${providers.join(", ")}.`,
    );

  const key = `${provider.toUpperCase()}_API_KEY`;
  const needsKey = provider !== "ollama" && !process.env[`${provider.toUpperCase()}_BASE_URL`];
  if (needsKey && !process.env[key]) throw new UsageError(`The model ${text} needs a key.`, `Set ${key}.`);
  return { provider, model };
}

/** Where a provider's server is. */
export function addressOf({ provider }: ModelName): string {
  const { env } = process;
  switch (provider) {
    case "openai":
      return env.OPENAI_BASE_URL || "https://api.openai.com/v1";
    case "anthropic":
      return env.ANTHROPIC_BASE_URL || "https://api.anthropic.com";
    case "ollama":
      return env.OLLAMA_BASE_URL || env.OLLAMA_HOST || "127.0.0.1:11434";
  }
}

/** Ollama's address as its client reads it: without a scheme, Ollama's own host and port fill the gaps. */
export function ollamaUrlOf(address: string): string {
  const whole = address.includes("://")
    ? address
    : `http://${address.replace(/^(?=:)/, "127.0.0.1").replace(/^([^:/]+|\[.*\])(?=\/|$)/, "$1:11434")}`;
  return whole.replace(/\/+$/, "");
}
