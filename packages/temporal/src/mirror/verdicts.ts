// What became of a run outlives the run, so verdicts have a table of their own.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { z } from "zod";
import type { Site } from "../site.ts";
import { replaceFile } from "./mirror.ts";

const rowsSchema = z.array(z.object({ run: z.string().regex(/^r[0-9a-f]+$/), content: z.string() }));
const folderIn = ({ root }: Site) => join(root, ".baton", "verdicts");

function readVerdicts(site: Site): Map<string, string> {
  const names = existsSync(folderIn(site)) ? readdirSync(folderIn(site)) : [];
  return new Map(
    names
      .filter((name) => /^r[0-9a-f]+\.json$/.test(name))
      .map((name) => [basename(name, ".json"), readFileSync(join(folderIn(site), name), "utf8")]),
  );
}

/** Brings the store's verdicts here, and gives them by run. */
export async function pullVerdicts(site: Site): Promise<Map<string, string>> {
  const rows = rowsSchema.parse(
    await site.database.transaction((query) => query("SELECT run, content FROM verdicts")),
  );
  const here = readVerdicts(site);
  for (const { run, content } of rows)
    if (here.get(run) !== content) replaceFile(join(folderIn(site), `${run}.json`), content);
  return new Map(rows.map(({ run, content }) => [run, content]));
}

/** Saves those that differ from what was `pulled`. */
export function pushVerdicts(site: Site, pulled: Map<string, string>): Promise<void> {
  const changed = [...readVerdicts(site)].filter(([run, content]) => pulled.get(run) !== content);
  return site.database.transaction(async (query) => {
    for (const verdict of changed)
      await query(
        "INSERT INTO verdicts VALUES ($1, $2) ON CONFLICT (run) DO UPDATE SET content = $2",
        verdict,
      );
  });
}
