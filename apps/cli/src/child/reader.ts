import { type Reader, readerOf } from "@baton-orchestrator/console";
import type { Problem } from "@baton-orchestrator/core";
import { requireWorkspace } from "@baton-orchestrator/repos";
import { problemOf } from "@baton-orchestrator/runtime";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { getEachMessage, sendMessage } from "execa";
import { shipped } from "../shipped.ts";
import { startCli } from "./call-cli.ts";

/** With no request, it is for the catalogue. */
type Question = { asked?: Parameters<Reader["preview"]>[0] };
type Answer<Value> = { value: Value } | { problem: Problem };

const timeoutMs = 60_000;

/** A reader in a process of its own, which stays so that each keystroke finds the workspace already read. */
export function readerIn(cwd: string): Reader {
  let child: ReturnType<typeof startCli> | undefined;
  let line: Promise<unknown> = Promise.resolve();

  const exchange = async <Value>(question: Question): Promise<Answer<Value>> => {
    if (!child?.connected) child = startCli({ command: "serve-reader" }, { cwd });
    const asked = child;
    // It may be blocked, so no gentler signal would be heard.
    const timer = setTimeout(() => asked.kill("SIGKILL"), timeoutMs);
    try {
      const [answer] = await Promise.all([asked.getOneMessage(), asked.sendMessage(question)]);
      return answer as Answer<Value>;
    } catch {
      const message = `Reading the workspace crashed, or took over ${timeoutMs / 1000} s.`;
      return { problem: { message, next: "Try again. If that fails too, run: baton doctor" } };
    } finally {
      clearTimeout(timer);
    }
  };

  const ask = <Value>(question: Question, signal?: AbortSignal): Promise<Value> => {
    const turn = line.then(async () => {
      // Whoever asked has typed on since.
      signal?.throwIfAborted();
      const answer = await exchange<Value>(question);
      if ("value" in answer) return answer.value;
      throw new UsageError(answer.problem.message, answer.problem.next);
    });
    line = turn.catch(() => {});
    return turn;
  };
  return { preview: (asked, signal) => ask({ asked }, signal), catalogue: () => ask({}) };
}

/** The other end. It ends when the server does. */
export async function answerServer(): Promise<void> {
  if (!process.send) throw new UsageError("Only the console starts this command.", "Run: baton serve");
  const reader = readerOf(requireWorkspace(process.cwd()), shipped);
  for await (const question of getEachMessage()) {
    const { asked } = question as Question;
    const answer = await (asked ? reader.preview(asked) : reader.catalogue()).then(
      (value) => ({ value }),
      (error) => ({ problem: problemOf(error) }),
    );
    await sendMessage(answer);
  }
}
