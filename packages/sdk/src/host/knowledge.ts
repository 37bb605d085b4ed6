import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fieldTypes } from "@baton-orchestrator/precedent";
import { z } from "zod";
import { readYaml } from "./read-yaml.ts";
import { splitFrontMatter } from "./split-front-matter.ts";

const byType = z.partialRecord(z.enum(fieldTypes), z.array(z.string()));

const signal = z.string().transform((source, context) => {
  try {
    return new RegExp(source, "im");
  } catch (error) {
    context.addIssue({ code: "custom", message: (error as Error).message, input: source });
    return z.NEVER;
  }
});

// Loose, because plain Markdown often has front matter of its own, such as a title.
const frontMatterSchema = z.object({
  version: z.literal(1).default(1),
  when: z
    .record(z.string(), z.union([z.string().transform((value) => [value]), z.array(z.string())]))
    .default({}),
  signals: z.array(signal).default([]),
  types: byType.optional(),
  nullable: z.string().optional(),
  reserved: z
    .string()
    .transform((words) => words.split(/\s+/))
    .optional(),
  quote: z.string().optional(),
  maxNameBytes: z.number().int().positive().optional(),
  samples: byType.optional(),
});

export interface KnowledgeFile extends z.infer<typeof frontMatterSchema> {
  /** `domain/name.md` */
  name: string;
  domain: string;
  path: string;
  prose: string;
}

/** The knowledge files under some folders. A later folder's file replaces an earlier one of the same name. */
export function readKnowledge(folders: readonly string[]): KnowledgeFile[] {
  const files = new Map<string, KnowledgeFile>();
  for (const folder of folders.filter((each) => existsSync(each))) {
    for (const entry of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
      const name = entry.replaceAll("\\", "/");
      const domain = /^([^/.][^/]*)\/.*\.md$/i.exec(name)?.[1];
      if (!domain) continue;
      const path = join(folder, entry);
      const { frontMatter, prose } = splitFrontMatter(new TextDecoder().decode(readFileSync(path)));
      const { value } = readYaml(path, frontMatter, frontMatterSchema);
      files.set(name, { ...value, name, domain, path, prose });
    }
  }
  return [...files.values()];
}
