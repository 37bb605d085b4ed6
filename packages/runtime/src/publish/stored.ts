import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { z } from "zod";

export const version = z.literal(1, "It was written by a newer release of Baton");

/** A JSON file that a run's folder has only once it is needed. */
export function storedFile<Value>(name: string, schema: z.ZodType<Value>) {
  return {
    read(folder: { path: string }): Value | undefined {
      const path = join(folder.path, name);
      if (!existsSync(path)) return undefined;
      try {
        return schema.parse(JSON.parse(readFileSync(path, "utf8")));
      } catch (cause) {
        const why = cause instanceof z.ZodError ? cause.issues[0]?.message : (cause as Error).message;
        throw new UsageError(`${path} cannot be read. ${why}.`, "Upgrade Baton, or restore that file.", {
          cause,
        });
      }
    },

    /** By rename, so that a kill leaves the old file or the new one, never half. */
    write(folder: { path: string }, value: Value): void {
      const path = join(folder.path, name);
      writeFileSync(`${path}.new`, `${JSON.stringify(value, null, 2)}\n`);
      renameSync(`${path}.new`, path);
    },
  };
}
