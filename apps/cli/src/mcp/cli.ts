import { UsageError } from "@baton-orchestrator/sdk/host";
import type { ServerContext } from "@modelcontextprotocol/server";
import type { z } from "zod";
import { type Call, callCli } from "../child/call-cli.ts";

/** Runs a command for a request, and gives what it printed. It throws a message with a next step. */
export type Cli = <Value>(call: Call, schema: z.ZodType<Value>, context: ServerContext) => Promise<Value>;

// A client may give up on a call that is silent, and one check can take minutes.
const heartbeatMs = 10_000;

export function cliIn(cwd: string): Cli {
  let stopping: Promise<unknown> = Promise.resolve();

  return async (call, schema, { mcpReq }) => {
    let [progress, latest] = [0, "Starting"];
    const progressToken = mcpReq._meta?.progressToken;
    const notify = () => {
      if (progressToken === undefined || mcpReq.signal.aborted) return;
      const params = { progressToken, progress: ++progress, message: latest };
      // It fails only when the client has gone, and that cancels the call.
      mcpReq.notify({ method: "notifications/progress", params }).catch(() => {});
    };

    // A cancelled run holds its lock until its process has gone.
    await stopping;
    const result = callCli(call, schema, {
      cwd,
      signal: mcpReq.signal,
      onProgress: ({ run, line }) => {
        latest = `${run}: ${line}`;
        notify();
      },
    });
    mcpReq.signal.addEventListener("abort", () => {
      stopping = Promise.allSettled([stopping, result]);
    });
    const heartbeat = setInterval(notify, heartbeatMs);
    try {
      return await result;
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      throw new Error(`${error.message}\nNext: ${error.next}${inToolTerms(error.next)}`);
    } finally {
      clearInterval(heartbeat);
    }
  };
}

/** The runtime words its next steps for a terminal. */
export function inToolTerms(next: string): string {
  const hints = [
    [/baton (plan|run|resume|show|diff|runs|audit)\b/, "For that command, call the tool of the same name."],
    [/--set\b/, 'For --set, pass "answers".'],
    [/--dismiss\b/, 'For --dismiss, pass "dismissals".'],
    [/--example\b/, 'For --example, pass "examples".'],
    [/baton init/, "If the workspace is elsewhere, the server needs: baton mcp --workspace FOLDER"],
  ] as const;
  return hints.map(([pattern, hint]) => (pattern.test(next) ? `\n${hint}` : "")).join("");
}
