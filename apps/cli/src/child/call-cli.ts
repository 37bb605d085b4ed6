import { redact } from "@baton-orchestrator/repos";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { execaNode } from "execa";
import { z } from "zod";
import { parseJson } from "../parse-json.ts";
import { bin } from "../shipped.ts";
import { argumentsOf, type Call } from "./arguments-of.ts";
import { type Progress, relayVariable } from "./relay.ts";

export type { Call };

interface Options {
  cwd: string;
  signal?: AbortSignal;
  env?: Record<string, string>;
  onProgress?(progress: Progress): void;
}

/** What any command prints when it fails before there is a run. */
const refusalSchema = z.object({
  run: z.literal(""),
  error: z.object({ message: z.string(), next: z.string() }),
});
const progressSchema = z.object({ run: z.string(), line: z.string() });
const keptCharacters = 2000;

/**
 * Runs a command for a server, and gives what it printed. A run owns its process's clock and signals, and loads
 * third parties' code, which must be able neither to write to the server's streams nor to end it.
 */
export async function callCli<Value>(call: Call, schema: z.ZodType<Value>, options: Options): Promise<Value> {
  const child = startCli(call, options);
  child.on("message", (message) => {
    const progress = progressSchema.safeParse(message).data;
    if (progress) options.onProgress?.(progress);
  });
  const { stdout, stderr, exitCode, signal, originalMessage } = await child;

  const printed = parseJson(stdout);
  const refusal = refusalSchema.safeParse(printed).data?.error;
  if (refusal) throw new UsageError(refusal.message, refusal.next);
  const result = schema.safeParse(printed);
  if (result.success) return result.data;
  const ending = originalMessage || signal || `exit code ${exitCode}`;
  throw new UsageError(
    `baton ${call.command} ended with no result (${ending}).\n${redact(stderr ?? "").slice(-keptCharacters)}`,
    "If baton runs lists the run, resume it. If this happens again, run: baton doctor",
  );
}

/** Starts a command with a channel back to this process. */
export function startCli(call: Call, { cwd, signal, env }: Omit<Options, "onProgress">) {
  return execaNode(bin, argumentsOf(call), {
    cwd,
    env: { ...env, [relayVariable]: "1" },
    nodeOptions: [],
    ipc: true,
    stdin: "ignore",
    cancelSignal: signal,
    reject: false,
  });
}
