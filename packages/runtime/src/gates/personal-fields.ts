import type { Report } from "@baton-orchestrator/core";
import { keyOf, outline, patternOf, stemOf } from "@baton-orchestrator/precedent";
import { tryGit } from "@baton-orchestrator/repos";
import { markerFor, markerWords } from "@baton-orchestrator/sdk/toolkit";
import type { Context } from "../context.ts";
import { itemsOf } from "./subject.ts";

/**
 * A run's fields that carry the privacy subagent's marker, on the base or after the change, and those that
 * will inherit one from their precedent or their source.
 */
export function personalFields(context: Context, report: Report): { field: string; why: string }[] {
  const marked = markedFiles(context, report);
  const isForPrivacy = report.phases.some(
    ({ subagent, status }) => subagent === "privacy" && status !== "skipped",
  );

  return itemsOf(report).flatMap(({ entity = "", table, field, like, from, expression }) => {
    if (!field) return [];
    const owner = new RegExp(`${patternOf(stemOf(entity))}|${patternOf(keyOf(entity))}`, "i");
    // A model's columns may come from any entity.
    const declaring = marked.filter(({ file, text }) => table || owner.test(file) || owner.test(text));
    const markOf = (name = "") => declaring.find(({ fields }) => fields.has(keyOf(name)))?.file;

    if (markOf(field)) return { field, why: `is marked as personal in ${markOf(field)}` };
    // No input holds the source of "derived from email".
    const named = `${report.request} ${expression ?? ""}`.match(/\w+/g) ?? [];
    const origin = [like, from, ...named].find(markOf);
    if (origin) return { field, why: `follows ${origin}, which is marked as personal in ${markOf(origin)}` };
    return isForPrivacy ? { field, why: "is the subject of a privacy change" } : [];
  });
}

function markedFiles({ base, stageMap }: Context, { changes }: Report) {
  const declares = (file: string) => /^(schema|transform|storage)$/.test(stageMap.placeOf(file)?.role ?? "");
  const before = base
    .search(markerWords)
    .filter(declares)
    .map((file) => ({ file, text: base.read(file) }));
  const after = changes.flatMap(({ repo, head, files }) =>
    files
      .filter((path) => declares(`${repo}/${path}`))
      .map((path) => ({
        file: `${repo}/${path}`,
        text: tryGit(base.folderOf(repo), ["cat-file", "blob", `${head}:${path}`]),
      })),
  );

  const marker = markerFor("true");
  return [...before, ...after].flatMap(({ file, text = "" }) => {
    if (!marker.test(text)) return [];
    const units = outline(file, text).flatMap((list) => list.units);
    const names = units.flatMap(({ name, start, end }) =>
      name && marker.test(text.slice(start, end)) ? name : [],
    );
    return { file, text, fields: new Set(names.map(keyOf)) };
  });
}
