import { type Guard, keyOf } from "@baton-orchestrator/sdk";

const comment = /(^|\s)(\/\/|#|--).*$/gm;

/** A comment that names the field compiles, passes every test and fills nothing. */
export const fieldIsUsed: Guard = (edits, task) => {
  const count = (text: string | null, key: string) => `_${keyOf(text ?? "")}_`.split(`_${key}_`).length;
  for (const { field } of task.items) {
    const key = keyOf(field);
    const gains = (strip: (text: string | null) => string | null) =>
      edits.some(({ before, after }) => count(strip(after), key) > count(strip(before), key));
    if (gains((text) => text) && !gains((text) => text?.replaceAll(comment, "") ?? null)) {
      return `${field} appears only in comments. Write the code that fills it.`;
    }
  }
  return undefined;
};
