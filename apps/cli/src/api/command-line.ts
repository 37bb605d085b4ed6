import { z } from "zod";
import { argumentsOf } from "../child/arguments-of.ts";
import type { Command } from "./index.ts";

const texts = z.array(z.string());
const pairs = z.record(z.string(), z.string());
const engineOptions = z
  .strictObject({
    engine: z.enum(["auto", "precedent", "model", "agent", "handoff"]),
    model: z.string(),
    agent: z.string(),
  })
  .partial();
const runOptions = engineOptions
  .extend({
    set: pairs,
    workflow: z.string(),
    examples: texts,
    pin: texts,
    exclude: texts,
    checks: z.boolean(),
  })
  .partial();

// Strict, because a misspelt `checks: false` would run the workspace's commands.
const commandSchema = z.discriminatedUnion("command", [
  runOptions.extend({ command: z.enum(["plan", "run"]), request: z.string() }),
  runOptions.extend({ command: z.literal("resume"), run: z.string(), dismiss: pairs.optional() }),
  engineOptions.extend({ command: z.literal("approve"), run: z.string() }),
  z.strictObject({ command: z.literal("show"), run: z.string() }),
]) satisfies z.ZodType<Command>;

export function commandLineOf(given: Command): string[] {
  const { data, error } = commandSchema.safeParse(given);
  if (error) throw new TypeError(`Baton cannot read this command.\n${z.prettifyError(error)}`);
  const absent = { request: undefined, run: undefined, examples: undefined, checks: undefined };
  const { command, request, run, examples, checks, ...flags } = { ...absent, ...data };
  return argumentsOf({
    command,
    flags: { ...flags, example: examples, "no-checks": checks === false },
    operands: [request ?? run ?? ""],
  });
}
