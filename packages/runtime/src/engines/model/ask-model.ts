import { redact } from "@baton-orchestrator/repos";
import type { Draft, WorkOrder } from "../work-order.ts";
import { BadReply, Conversation } from "./conversation.ts";
import { addressOf, type ModelName, parseModelName } from "./model-name.ts";
import { siteBySite } from "./site-by-site.ts";
import { toolLoop } from "./tool-loop.ts";

const withoutTools = new Set<string>();

/** The model engine. It offers tools first; a model that has or uses none is asked site by site. */
export async function askModel(name: string, order: WorkOrder, onTime: (ms: number) => void): Promise<Draft> {
  const model = parseModelName(name);
  const conversation = new Conversation(model, onTime);
  const { usage } = conversation;
  try {
    const draft = withoutTools.has(name)
      ? undefined
      : await toolLoop(conversation, order).catch((error: Error) => {
          if (!/does not support tools|tools param requires/i.test(error.message)) throw error;
          withoutTools.add(name);
          return undefined;
        });
    return { ...(draft ?? (await siteBySite(conversation, order))), usage };
  } catch (error) {
    return { edits: [], usage, failure: redact(describeFailure(model, error as Error)) };
  }
}

function describeFailure(name: ModelName, error: Error): string {
  if (error instanceof BadReply) return error.message;
  const { provider, model } = name;
  const [prefix, server] = [provider.toUpperCase(), `${provider}:${model} at ${addressOf(name)}`];
  if (/^(fetch failed|connection (error|to \S+ failed))/i.test(error.message))
    return `Cannot reach ${server}. Start the server, or set ${prefix}_BASE_URL to where it is.`;
  // LangChain appends a link to its own troubleshooting pages.
  const message = error.message.replace(/\s*Troubleshooting URL:[\s\S]*/, "");
  const isDenied = "status" in error && error.status === 401;
  return `The call to ${server} failed: ${message}${isDenied ? `\nCheck ${prefix}_API_KEY.` : ""}`;
}
