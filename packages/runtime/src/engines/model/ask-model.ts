import { redact } from "@baton-orchestrator/repos";
import type { Draft, WorkOrder } from "../work-order.ts";
import { BadReply, Conversation } from "./conversation.ts";
import { parseModelName } from "./model-name.ts";
import { siteBySite } from "./site-by-site.ts";
import { toolLoop } from "./tool-loop.ts";

const withoutTools = new Set<string>();

/** The model engine. It offers tools first; a model that has or uses none is asked site by site. */
export async function askModel(name: string, order: WorkOrder, onTime: (ms: number) => void): Promise<Draft> {
  const conversation = new Conversation(parseModelName(name), onTime);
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
    const { message } = error as Error;
    return {
      edits: [],
      usage,
      failure: redact(error instanceof BadReply ? message : `The call to ${name} failed: ${message}`),
    };
  }
}
