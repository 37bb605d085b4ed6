import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { siteRuleSchema } from "@baton-orchestrator/repos";
import { didYouMean, readYaml, UsageError } from "@baton-orchestrator/sdk/host";
import { isSeq, parseDocument, stringify } from "yaml";
import { z } from "zod";
import { writeWhole } from "../stats/verdict.ts";

const mostEvidence = 20;

const draftSchema = z
  .strictObject({
    version: z.literal(1, "this release reads version 1"),
    summary: z.string(),
    evidence: z.array(z.string()),
    /** A rule for `sites` in baton.yaml. */
    site: siteRuleSchema.optional(),
    knowledge: z
      .strictObject({
        file: z
          .string()
          .regex(/^knowledge\/\w[\w-]*\/\w[\w.-]*\.md$/, "write it as knowledge/DOMAIN/NAME.md"),
        text: z.string().min(1),
      })
      .optional(),
  })
  .refine(({ site, knowledge }) => Boolean(site) !== Boolean(knowledge), "give either site or knowledge");

/** A proposed addition to the workspace. Nothing reads it but the commands that show and decide it. */
export type Draft = z.infer<typeof draftSchema> & { id: string; path: string };
export type Decision = "accepted" | "rejected";

const folderIn = (root: string) => join(root, ".baton", "drafts");
export const pathOf = (root: string, id: string, decision?: Decision) =>
  join(folderIn(root), decision ?? "", `${id}.yaml`);

/** The same lesson always has the same id, so it is drafted once and never again after it is decided. */
export const draftIdOf = (...lesson: unknown[]) =>
  `d${createHash("sha256").update(JSON.stringify(lesson)).digest("hex").slice(0, 7)}`;

const isDecided = (root: string, id: string) =>
  existsSync(pathOf(root, id, "accepted")) || existsSync(pathOf(root, id, "rejected"));
export const wasDrafted = (root: string, id: string) => existsSync(pathOf(root, id)) || isDecided(root, id);

function waitingIn(root: string): string[] {
  const names = existsSync(folderIn(root)) ? readdirSync(folderIn(root)) : [];
  return names.flatMap((name) => /^(d\w+)\.yaml$/.exec(name)?.[1] ?? []);
}

export const countDrafts = (root: string) => waitingIn(root).length;

/** Those that wait, with the most evidence first. */
export const listDrafts = (root: string): Draft[] =>
  waitingIn(root)
    .map((id) => read(root, id))
    .sort((a, b) => b.evidence.length - a.evidence.length || a.summary.localeCompare(b.summary));

/** Finds a waiting draft by its id, or by a start that only it has. */
export function readDraft(root: string, id: string): Draft {
  const waiting = waitingIn(root);
  const [found, another] = waiting.filter((each) => id !== "" && each.startsWith(id.toLowerCase()));
  if (found && !another) return read(root, found);
  throw new UsageError(
    found
      ? `More than one draft starts with "${id}".`
      : `No draft "${id}" is waiting.${didYouMean(id, waiting)}`,
    "List them with: baton drafts",
  );
}

function read(root: string, id: string): Draft {
  const path = pathOf(root, id);
  return { id, path, ...readYaml(path, new TextDecoder().decode(readFileSync(path)), draftSchema).value };
}

/** Writes a draft, or adds its evidence to the one that waits. */
export function addDraft(
  root: string,
  id: string,
  draft: Omit<z.input<typeof draftSchema>, "version">,
): void {
  if (isDecided(root, id)) return;
  const path = pathOf(root, id);
  if (!existsSync(path)) {
    const hint = `# Edit it as you like. Then: baton drafts accept ${id}   or: baton drafts reject ${id}\n`;
    writeWhole(path, hint + stringify({ version: 1, ...draft }, { lineWidth: 0 }));
    return;
  }
  // A person may have edited it, or be halfway through doing so.
  const document = parseDocument(readFileSync(path, "utf8"));
  const evidence = document.errors.length === 0 && document.get("evidence");
  if (!isSeq(evidence) || evidence.items.length >= mostEvidence) return;
  const known = evidence.toJSON();
  for (const line of draft.evidence) if (!known.includes(line)) evidence.add(line);
  writeWhole(path, document.toString({ lineWidth: 0 }));
}
