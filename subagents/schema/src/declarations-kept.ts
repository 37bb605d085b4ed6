import { type Guard, keyOf, outline } from "@baton-orchestrator/sdk";

/** Refuses an edit that drops a field which the request does not concern, or renumbers one. */
export const declarationsKept: Guard = (edits, task) => {
  const fields = new Set(task.items.flatMap((item) => [...(task.entityOf(item)?.fields.keys() ?? [])]));
  for (const { field } of task.items) fields.delete(keyOf(field));

  const declarationsIn = (file: string, text: string) =>
    outline(file, text)
      .flatMap(({ units }) => units)
      .filter(({ name }) => fields.has(keyOf(name ?? "")))
      .map(
        ({ name, start, end }) =>
          `${name}${file.endsWith(".proto") ? (/\s=\s*\d+/.exec(text.slice(start, end))?.[0] ?? "") : ""}`,
      );

  for (const { file, before, after } of edits) {
    const kept = new Set(declarationsIn(file, after ?? ""));
    const lost = declarationsIn(file, before ?? "").find((declaration) => !kept.has(declaration));
    if (lost) return `${file} no longer declares ${lost}. Existing fields must stay as they are.`;
  }
  return undefined;
};
