// A run's files name the machine that wrote them. In the store they name none.
import { z } from "zod";
import type { Site } from "../site.ts";

/** Where a run lies on one machine. */
export interface Place extends Pick<Site, "root" | "repos"> {
  folder: string;
}

function marksFor(name: string, { root, folder }: Place): [local: string, stored: string][] {
  const spelled = (path: string) => (/\.jsonl?$/.test(name) ? JSON.stringify(path).slice(1, -1) : path);
  return [
    [spelled(folder), "{{baton:run}}"],
    // A root such as /app is also part of other paths, so only a brief's own mention of it counts.
    [`from \`${spelled(root)}\``, "from `{{baton:workspace}}`"],
  ];
}

/** Byte for byte, since a log need not be UTF-8. */
function replaced(content: Buffer, pairs: [string, string][]): Buffer {
  const raw = (text: string) => Buffer.from(text).toString("latin1");
  const text = pairs.reduce(
    (each, [from, to]) => each.replaceAll(raw(from), () => raw(to)),
    content.toString("latin1"),
  );
  return Buffer.from(text, "latin1");
}

export const toStored = (name: string, content: Buffer, place: Place): Buffer =>
  replaced(content, marksFor(name, place));

const setupSchema = z.looseObject({
  config: z.looseObject({ repos: z.record(z.string(), z.looseObject({ path: z.string() })) }),
});

export function toLocal(name: string, stored: Buffer, place: Place): Buffer {
  const content = replaced(
    stored,
    marksFor(name, place).map(([local, mark]) => [mark, local]),
  );
  if (name !== "setup.json") return content;
  // Each machine says in its own baton.yaml where its clones are.
  const setup = setupSchema.parse(JSON.parse(content.toString()));
  for (const [repo, entry] of Object.entries(setup.config.repos))
    entry.path = place.repos[repo]?.path ?? entry.path;
  return Buffer.from(`${JSON.stringify(setup, null, 2)}\n`);
}
