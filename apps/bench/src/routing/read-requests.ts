import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { z } from "zod";

const folder = fileURLToPath(new URL("../../cases/routing", import.meta.url));

/** A request, and the workflow that it asks for: none if it is off-topic or negated. */
export interface Labelled {
  request: string;
  workflow: string | null;
}

export const listRequestSets = (): string[] =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".jsonl"))
    .toSorted()
    .map((name) => join(folder, name));

export function readRequests(path: string, workflows: readonly string[]): Labelled[] {
  const schema = z.object({ request: z.string().min(1), workflow: z.enum(workflows).nullable() });
  let place = path;
  try {
    // TextDecoder drops a byte order mark.
    const lines = new TextDecoder().decode(readFileSync(path)).split("\n");
    const requests = lines.flatMap((line, index) => {
      place = `${path}:${index + 1}`;
      return line.trim() ? schema.parse(JSON.parse(line)) : [];
    });
    if (requests.length === 0) throw new Error("It holds no request.");
    return requests;
  } catch (cause) {
    const why = cause instanceof z.ZodError ? z.prettifyError(cause) : String(cause);
    throw new UsageError(`${place}:\n${why}`, "Correct that line.", { cause });
  }
}
