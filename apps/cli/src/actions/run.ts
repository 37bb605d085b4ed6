import { requireWorkspace } from "@baton-orchestrator/repos";
import type { RunOptions } from "@baton-orchestrator/runtime";
import { UsageError } from "@baton-orchestrator/sdk/host";
import type { CommonFlags } from "../output.ts";
import { followRun } from "./follow-run.ts";

export interface RunFlags
  extends CommonFlags,
    Pick<RunOptions, "engine" | "model" | "agent" | "agentProtocol" | "checks"> {
  set?: string[];
  workflow?: string;
  example?: string[];
  dismiss?: string[];
  override?: string[];
  pin?: string[];
  exclude?: string[];
}

export function pairsOf(flag: string, form: string, pairs: string[] = []): Record<string, string> {
  return Object.fromEntries(
    pairs.map((pair) => {
      const [, name, value] = /^\s*([^=]*[^=\s])\s*=\s*(\S.*?)\s*$/s.exec(pair) ?? [];
      if (!name || !value)
        throw new UsageError(`${flag} cannot read "${pair}".`, `Write it as: ${flag} ${form}`);
      return [name, value];
    }),
  );
}

/** Only the flags that were given, so that a resumed run keeps its own for the rest. */
export function optionsOf({
  set,
  workflow,
  example = [],
  dismiss,
  override,
  pin = [],
  exclude = [],
  engine,
  model,
  agent,
  agentProtocol,
  checks,
}: RunFlags): RunOptions {
  if (agent !== undefined && engine && engine !== "agent")
    throw new UsageError(`--engine ${engine} runs no agent.`, "Leave out --engine or --agent.");
  return {
    answers: { ...pairsOf("--set", "NAME=VALUE", set), ...(workflow && { workflow }) },
    dismissed: pairsOf("--dismiss", '"REPO/PATH=why it needs no edit"', dismiss),
    overrides: pairsOf("--override", '"GATE=why this may go on"', override),
    examples: example,
    sites: pin.length + exclude.length > 0 ? [{ pin, exclude }] : [],
    ...(agent !== undefined && { agent, engine: "agent" }),
    ...(agentProtocol && { agentProtocol }),
    ...(engine && { engine }),
    ...(model && { model }),
    ...(checks === false && { checks }),
  };
}

const start = (mode: "plan" | "run") => async (words: string[], flags: RunFlags) => {
  const options = optionsOf(flags);
  await followRun(requireWorkspace(process.cwd()), flags, ({ startRun }, host) =>
    startRun(host, words.join(" "), mode, options),
  );
};

const goOn = (approve: boolean) => async (id: string, flags: RunFlags) => {
  const options = optionsOf(flags);
  await followRun(requireWorkspace(process.cwd()), flags, ({ resumeRun }, host) =>
    resumeRun(host, id, options, approve),
  );
};

export const plan = start("plan");
export const run = start("run");
export const resume = goOn(false);
export const approve = goOn(true);
