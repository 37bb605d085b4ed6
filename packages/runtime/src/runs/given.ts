import { join } from "node:path";
import type { Assignment } from "@baton-orchestrator/core";
import { redact } from "@baton-orchestrator/repos";
import { z } from "zod";
import type { WorkOrder } from "../engines/work-order.ts";
import { appendRecord, readRecords } from "./journal.ts";
import { RunFolder } from "./run-folder.ts";

const orderSchema = z.object({
  at: z.string(),
  /** The position in the report's `phases`. */
  entry: z.number(),
  subagent: z.string(),
  engine: z.string(),
  instructions: z.string(),
  knowledge: z.array(z.object({ name: z.string(), prose: z.string() })),
  inputs: z.array(z.record(z.string(), z.string())),
  sites: z.array(z.object({ file: z.string(), line: z.number(), action: z.string(), reason: z.string() })),
  /** Of the earlier subagents that it uses. */
  results: z.record(z.string(), z.unknown()),
  diagnosis: z.string().optional(),
});

/** A prompt, a model's reply or a tool's result, by its role; or the `brief` of an agent or a person. */
const messageSchema = z.object({ role: z.string(), text: z.string() });

/** All that one attempt was given, with what was sent to its engine, in order. */
export type Given = z.infer<typeof orderSchema> & { messages: z.infer<typeof messageSchema>[] };

const pathIn = (folder: RunFolder) => join(folder.path, "given.jsonl");
const hidden = (text: string) => redact(text, { keepWords: true });

export function recordOrder(
  folder: RunFolder,
  { entry, subagent, engine }: Assignment,
  order: WorkOrder,
): void {
  appendRecord(pathIn(folder), {
    entry,
    subagent,
    engine,
    instructions: order.instructions,
    knowledge: order.knowledge.map(({ name, prose }) => ({ name, prose: hidden(prose) })),
    inputs: order.task.items,
    sites: order.sites.map(({ file, line, action, reason }) => ({ file, line, action, reason })),
    results: order.task.results,
    diagnosis: order.diagnosis,
  });
}

/** Adds to the attempt that was recorded last. */
export function recordMessage(folder: RunFolder, role: string, text: string): void {
  appendRecord(pathIn(folder), { role, text: hidden(text) });
}

/** Every attempt of a run, oldest first. */
export function readGiven(root: string, id: string): Given[] {
  const attempts: Given[] = [];
  for (const record of readRecords(pathIn(RunFolder.open(root, id)), z.union([messageSchema, orderSchema]))) {
    if ("role" in record) attempts.at(-1)?.messages.push(record);
    else attempts.push({ ...record, messages: [] });
  }
  return attempts;
}
