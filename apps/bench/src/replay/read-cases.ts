import { existsSync, readdirSync, readFileSync } from "node:fs";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { z } from "zod";

const folder = new URL("../../cases/", import.meta.url);
const commitId = z.string().regex(/^[0-9a-f]{40}$/);
const paths = z.array(z.string().min(1));

const shared = {
  /** Also the name of the case's kept workspace. */
  id: z.string().regex(/^\w[\w-]*$/),
  repo: z.string().regex(/^\w[\w-]*\/\w[\w.-]*$/),
  parent: commitId,
  commit: commitId,
  request: z.string().min(1),
  /** Files that may be edited, though they need not be. */
  allowed: paths,
};

const sitesCase = z.strictObject({ ...shared, files: paths.min(1) });
const changeCase = z.strictObject({
  ...shared,
  kind: z.enum(["add-field", "add-event", "rename"]),
  fields: z.array(z.string().min(1)).min(1),
  required: z.strictObject({ edit: paths.min(1), newFileIn: paths }),
});

export type SitesCase = z.infer<typeof sitesCase>;
export type ChangeCase = z.infer<typeof changeCase>;
export type Case = SitesCase | ChangeCase;
export type Measure = "sites" | "changes";

export const listSets = (): string[] =>
  readdirSync(folder)
    .filter((name) => existsSync(new URL(`${name}/sites.json`, folder)))
    .toSorted();

export function readCases(set: string, measure: Measure): Case[] {
  if (!listSets().includes(set))
    throw new UsageError(`There is no set "${set}".`, `Choose one of: ${listSets().join(", ")}.`);
  const name = `${set}/${measure}.json`;
  const schema = z.strictObject({
    version: z.literal(1),
    cases: z.array(measure === "sites" ? sitesCase : changeCase),
  });
  try {
    // TextDecoder drops a byte order mark.
    return schema.parse(JSON.parse(new TextDecoder().decode(readFileSync(new URL(name, folder))))).cases;
  } catch (cause) {
    const why = cause instanceof z.ZodError ? z.prettifyError(cause) : String(cause);
    throw new UsageError(why, `Correct apps/bench/cases/${name}.`, { cause });
  }
}
